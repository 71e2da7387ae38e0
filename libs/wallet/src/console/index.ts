import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const walletConsole: ConsoleDomain = { name: 'wallet', texts, screens: [] };
