import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const kycConsole: ConsoleDomain = { name: 'kyc', texts, screens: [] };
