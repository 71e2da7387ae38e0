import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Store } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = ['verify', 'reject', 'limit', 'suspend', 'resume'] as const;

const screens = [
  {
    path: '/stores',
    screen: lazyScreen(() => import('./stores-screen'), 'StoresScreen'),
    roles: ['shop'],
    menu: { label: texts.ref('title'), icon: Store, order: 70 },
  },
] satisfies ConsoleScreen[];

export const posConsole: ConsoleDomain<typeof screens> = {
  name: 'pos',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`pos.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
