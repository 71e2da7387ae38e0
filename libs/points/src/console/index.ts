import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { FileUp, Gift } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/bonus-plans',
    roles: ['finance'],
    menu: { label: texts.ref('plans.title'), icon: Gift, order: 45 },
    screen: lazyScreen(() => import('./plans-screen'), 'PlansScreen'),
  },
  {
    path: '/old-system',
    roles: [],
    menu: { label: texts.ref('import.title'), icon: FileUp, order: 46 },
    screen: lazyScreen(() => import('./import-screen'), 'ImportScreen'),
  },
] satisfies ConsoleScreen[];

export const pointsConsole: ConsoleDomain<typeof screens> = {
  name: 'points',
  texts,
  screens,
  auditActions: {
    'plan.change': texts.ref('audit.planChange'),
    'old.import': texts.ref('audit.oldImport'),
    'old.allow-import': texts.ref('audit.oldImportAllowed'),
  },
};
