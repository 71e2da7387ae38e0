import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['ai_credit', 'ai_use', 'credit_bought', 'licence']);

export const accountNames = declareAccounts(
  t,
  ['credit-issued', 'demo-use', 'pool', 'sales-corporate-pool', 'sales-licences', 'bank-transfers'],
  { 'demo-use': 'income', 'sales-licences': 'sales', 'bank-transfers': 'bank' },
);
