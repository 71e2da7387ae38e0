import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const posConsole: ConsoleDomain = { name: 'pos', texts, screens: [] };
