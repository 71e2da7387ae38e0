import { declareAccounts, declareReasons } from '@krapao/ledger';
import { t } from './texts';

export const reasons = declareReasons(t, ['ai_use']);

export const accountNames = declareAccounts(t, ['ai-income'], { 'ai-income': 'income' });
