import type { Platform, ServerModule } from '@krapao/http';
import { cardCalls } from './card/calls';
import { walletDemo } from './demo';
import { historyCalls } from './history/calls';
import { walletPersonalData } from './personal-data';
import { walletSettings } from './settings';
import { transferCalls } from './transfer/calls';

export function walletModule({ keys }: Platform): ServerModule {
  return {
    name: 'wallet',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...cardCalls(keys), ...transferCalls(keys), ...historyCalls],
    settings: Object.values(walletSettings),
    personalData: walletPersonalData,
    demo: walletDemo,
  };
}
