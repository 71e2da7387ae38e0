import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, [
  'ai_credit',
  'credit_bought',
  'credit_expired',
  'pro_credit',
  'welcome',
]);

export const accountNames = declareAccounts(t, [
  'credit-forfeited',
  'credit-issued',
  'pro',
  'sales-ai-credit',
  'sales-ai-pro',
  'sales-ai-pro-renewal',
]);
