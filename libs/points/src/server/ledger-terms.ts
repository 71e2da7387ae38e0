import {
  declareAccounts,
  declareReasons,
  declareUndoingReasons,
  markInternal,
} from '@krapao/ledger';
import { t } from './texts';

export const reasons = {
  ...declareReasons(t, ['bonus', 'bot', 'old_import', 'old_points', 'point_transfer', 'reward']),
  ...declareUndoingReasons(t, ['bonus_taken_back']),
};

export const accountNames = declareAccounts(
  t,
  [
    'bonuses-paid',
    'old',
    'old-system',
    'points-given-up',
    'rewards-paid',
    'sales-bot',
    'sales-bot-renewal',
  ],
  { 'bonuses-paid': 'cost', 'rewards-paid': 'cost' },
);

markInternal(reasons.old_points);
