import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Banknote, CreditCard, Landmark, UserX } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'view-account',
  'approve-account',
  'reject-account',
  'resolve-payout',
  'final-payout',
  'issue-batch',
  'view-batch',
  'cancel-batch',
] as const;

const screens = [
  {
    path: '/payouts',
    screen: lazyScreen(() => import('./payouts/payouts-screen'), 'PayoutsScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('payouts.title'), icon: Banknote, order: 40 },
  },
  {
    path: '/payout-accounts',
    screen: lazyScreen(() => import('./accounts/accounts-screen'), 'AccountsScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('accounts.title'), icon: Landmark, order: 41 },
  },
  {
    path: '/final-payouts',
    screen: lazyScreen(() => import('./payouts/terminated-screen'), 'TerminatedScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('final.title'), icon: UserX, order: 42 },
  },
  {
    path: '/card-batches',
    screen: lazyScreen(() => import('./batches/batches-screen'), 'BatchesScreen'),
    roles: ['finance'],
    menu: { label: texts.ref('batches.title'), icon: CreditCard, order: 42 },
  },
] satisfies ConsoleScreen[];

export const walletConsole: ConsoleDomain<typeof screens> = {
  name: 'wallet',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`wallet.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
