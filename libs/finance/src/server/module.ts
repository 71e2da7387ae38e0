import type { Platform, ServerModule } from '@krapao/http';
import { adjustmentCalls } from './adjustments';
import { ledgerCalls, type HolderOfCard } from './ledger-browser';
import { restoreCalls } from './restore';

export function financeModule({ keys }: Platform, holderOfCard?: HolderOfCard): ServerModule {
  return {
    name: 'finance',
    calls: [...ledgerCalls(holderOfCard), ...adjustmentCalls(keys), ...restoreCalls(keys)],
  };
}
