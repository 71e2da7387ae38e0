import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['ai_credit', 'ai_use', 'credit_bought']);

export const accountNames = declareAccounts(t, [
  'credit-issued',
  'demo-use',
  'pool',
  'sales-corporate-pool',
]);
