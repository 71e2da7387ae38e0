import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Ticket } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/pro-codes',
    roles: ['finance'],
    menu: { label: texts.ref('title'), icon: Ticket, order: 75 },
    screen: lazyScreen(() => import('./batches-screen'), 'BatchesScreen'),
  },
  {
    path: '/pro-codes/:id',
    roles: ['finance'],
    screen: lazyScreen(() => import('./codes-screen'), 'CodesScreen'),
  },
] satisfies ConsoleScreen[];

export const aiCreditConsole: ConsoleDomain<typeof screens> = {
  name: 'ai-credit',
  texts,
  screens,
  auditActions: {
    'pro-codes.issue': texts.ref('audit.issue'),
    'pro-codes.withdraw': texts.ref('audit.withdraw'),
    'pro-codes.view': texts.ref('audit.view'),
  },
};
