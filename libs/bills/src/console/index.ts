import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { ListChecks, Smartphone } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'resolve-order',
  'change-offer',
  'withdraw-offer',
  'record-prepaid',
] as const;

const screens = [
  {
    path: '/bill-orders',
    roles: ['finance'],
    menu: { label: texts.ref('orders.title'), icon: Smartphone, order: 42 },
    screen: lazyScreen(() => import('./orders/orders-screen'), 'OrdersScreen'),
  },
  {
    path: '/billers',
    roles: ['finance'],
    menu: { label: texts.ref('catalogue.title'), icon: ListChecks, order: 42 },
    screen: lazyScreen(() => import('./catalogue/catalogue-screen'), 'CatalogueScreen'),
  },
] satisfies ConsoleScreen[];

export const billsConsole: ConsoleDomain<typeof screens> = {
  name: 'bills',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`bills.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
