import type { ConsoleDomain } from './console-domain';
import { texts } from './texts';

export const staffConsole: ConsoleDomain = { name: 'staff', texts, screens: [] };
