import { declareAccounts, declareReasons, declareUndoingReasons } from './terms';
import { t } from './texts';

/** Those that hold for any asset. A move whose reason is `fee` is its journal's fee. */
export const commonReasons = {
  ...declareReasons(t, ['fee', 'given_up']),
  ...declareUndoingReasons(t, ['refund']),
};

/** `wallet` is a member's main account of an asset. */
export const commonAccounts = declareAccounts(t, ['fee-income', 'wallet'], {
  'fee-income': 'sales',
});
