import type { Platform, ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { createOtp } from '@krapao/member/server';
import { moveCalls } from './join/move-calls';
import { proofCalls } from './join/proof-calls';
import { registerCalls } from './join/register-calls';
import { loginCalls } from './login/calls';
import { passwordCalls } from './password/calls';
import { personalData } from './personal-data';
import { pinResetCalls } from './pin-reset/calls';
import { prunePinResets } from './pin-reset/progress';
import { defaultPromotionCode } from './settings';

export function authModule(platform: Platform): ServerModule {
  const { keys } = platform;
  const otp = createOtp(platform);
  return {
    name: 'auth',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...loginCalls(keys),
      ...proofCalls(keys, otp),
      ...registerCalls(keys),
      ...moveCalls(keys),
      ...pinResetCalls(keys, otp),
      ...passwordCalls(keys, otp),
    ],
    settings: [defaultPromotionCode],
    workers: [onSchedule('37 * * * *', 'auth.prune-pin-resets', prunePinResets)],
    personalData,
  };
}
