import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const corporateConsole: ConsoleDomain = { name: 'corporate', texts, screens: [] };
