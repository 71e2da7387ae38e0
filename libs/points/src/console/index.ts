import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const pointsConsole: ConsoleDomain = { name: 'points', texts, screens: [] };
