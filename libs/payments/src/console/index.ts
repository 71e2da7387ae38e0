import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Banknote, CreditCard, ScanLine, Scale, Undo2 } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'inquire',
  'verify-slip',
  'reject-slip',
  'settle-refund',
  'chargeback',
  'write-off',
  'refund-by-hand',
  'reconcile',
  'resolve-exception',
] as const;

const screens = [
  {
    path: '/payments',
    screen: lazyScreen(() => import('./payments-screen'), 'PaymentsScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('payments.title'), icon: Banknote, order: 20 },
  },
  {
    path: '/chargebacks',
    screen: lazyScreen(() => import('./chargebacks/chargebacks-screen'), 'ChargebacksScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('chargebacks.title'), icon: CreditCard, order: 23 },
  },
  {
    path: '/slips',
    screen: lazyScreen(() => import('./slips/slips-screen'), 'SlipsScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('slips.title'), icon: ScanLine, order: 21 },
  },
  {
    path: '/refunds',
    screen: lazyScreen(() => import('./refunds/refunds-screen'), 'RefundsScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('refunds.title'), icon: Undo2, order: 22 },
  },
  {
    path: '/reconciliation',
    screen: lazyScreen(
      () => import('./reconciliation/reconciliation-screen'),
      'ReconciliationScreen',
    ),
    roles: ['finance'],
    menu: { label: texts.ref('days.title'), icon: Scale, order: 23 },
  },
] satisfies ConsoleScreen[];

export const paymentsConsole: ConsoleDomain<typeof screens> = {
  name: 'payments',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`payments.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
