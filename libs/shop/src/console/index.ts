import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const shopConsole: ConsoleDomain = { name: 'shop', texts, screens: [] };
