import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['adjustment', 'output_vat']);

export const accountNames = declareAccounts(t, ['adjustments', 'output-vat']);
