import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['campaign_points', 'reward_redeemed']);
export const accountNames = declareAccounts(t, ['campaigns-paid', 'sales-rewards'], {
  'campaigns-paid': 'cost',
});
