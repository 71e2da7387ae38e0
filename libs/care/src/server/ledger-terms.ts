import { declareAccounts, declareReasons, declareUndoingReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = {
  ...declareReasons(t, ['case_hold', 'dispute_advance']),
  ...declareUndoingReasons(t, ['recall']),
};

/** `points-redeemed` is the account through which `payments` turns points into baht. */
export const accountNames = declareAccounts(t, ['dispute-debts', 'points-redeemed']);
