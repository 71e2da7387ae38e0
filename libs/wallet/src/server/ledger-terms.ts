import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['card_transfer', 'top_up', 'unclaimed', 'withdrawal']);

export const accountNames = declareAccounts(t, ['2c2p-payouts', 'card', 'unclaimed-funds'], {
  '2c2p-payouts': 'payouts',
  'unclaimed-funds': 'owed',
});
