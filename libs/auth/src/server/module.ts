import { handle, type Platform, type ServerModule } from '@krapao/http';
import { endSession } from '@krapao/member/server';
import { login, logout } from '../contract';
import { logIn } from './log-in';

export function authModule({ keys }: Platform): ServerModule {
  return {
    name: 'auth',
    calls: [
      handle(login, async ({ db, caller, input }) => ({
        token: await logIn(db, keys, caller, input.pinCode),
      })),
      handle(logout, async ({ db, caller }) => {
        await endSession(db, caller.sessionId);
        return {};
      }),
    ],
  };
}
