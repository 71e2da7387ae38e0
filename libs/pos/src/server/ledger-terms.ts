import { declareAccounts, declareReasons, markInternal } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, [
  'store_payment',
  'store_sweep',
  'store_funding',
  'store_fund_returned',
  'cash_award',
  'cash_award_voided',
]);
markInternal(reasons.store_sweep, reasons.store_funding, reasons.store_fund_returned);

/**
 * The first two are baht that a store's owner owns, with the store as their branch. The operator's
 * `store-points-sold` takes the baht that a cash award costs, and issues its promotional points.
 */
export const accountNames = declareAccounts(
  t,
  ['store-balance', 'store-fund', 'store-points-sold'],
  { 'store-points-sold': 'exchange' },
);
