import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['purchase']);

export const accountNames = declareAccounts(t, ['sales-shop']);
