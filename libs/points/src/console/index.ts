import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Gift } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/bonus-plans',
    roles: ['finance'],
    menu: { label: texts.ref('plans.title'), icon: Gift, order: 45 },
    screen: lazyScreen(() => import('./plans-screen'), 'PlansScreen'),
  },
] satisfies ConsoleScreen[];

export const pointsConsole: ConsoleDomain<typeof screens> = {
  name: 'points',
  texts,
  screens,
  auditActions: { 'plan.change': texts.ref('audit.planChange') },
};
