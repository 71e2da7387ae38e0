import { declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['store_payment']);
