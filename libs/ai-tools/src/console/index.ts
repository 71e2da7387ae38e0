import type { ConsoleDomain } from '@krapao/staff/console';
import { texts } from './texts';

export const aiToolsConsole: ConsoleDomain = { name: 'ai-tools', texts, screens: [] };
