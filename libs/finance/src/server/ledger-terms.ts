import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['adjustment']);

export const accountNames = declareAccounts(t, ['adjustments']);
