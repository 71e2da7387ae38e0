import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const promptBookConsole: ConsoleDomain = { name: 'prompt-book', texts, screens: [] };
