import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const aiCreditConsole: ConsoleDomain = { name: 'ai-credit', texts, screens: [] };
