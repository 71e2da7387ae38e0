import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const paymentsConsole: ConsoleDomain = { name: 'payments', texts, screens: [] };
