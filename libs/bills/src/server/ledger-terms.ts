import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, [
  'mobile_top_up',
  'bill_payment',
  'supplier_cost',
  'supplier_prepaid',
]);

export const accountNames = declareAccounts(
  t,
  ['sales-bills', 'cost-bills', 'bills-prepaid', 'bills-funding'],
  { 'cost-bills': 'income', 'bills-funding': 'bank' },
);
