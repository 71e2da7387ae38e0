import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, [
  'bonus',
  'bonus_taken_back',
  'bot',
  'old_import',
  'old_points',
  'point_transfer',
  'reward',
]);

export const accountNames = declareAccounts(t, [
  'bonuses-paid',
  'old',
  'old-system',
  'points-given-up',
  'rewards-paid',
  'sales-bot',
  'sales-bot-renewal',
]);
