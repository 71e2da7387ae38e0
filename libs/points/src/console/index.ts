import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain } from '@krapao/staff/console';
import { FileUp, Gift } from 'lucide-react';
import { texts } from './texts';

export const pointsConsole: ConsoleDomain = {
  name: 'points',
  texts,
  screens: [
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
  ],
  auditActions: {
    'plan.change': texts.ref('audit.planChange'),
    'old.import': texts.ref('audit.oldImport'),
    'old.allow-import': texts.ref('audit.oldImportAllowed'),
  },
};
