import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Banknote, BookOpen, CreditCard, Landmark, UserX } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'view-account',
  'approve-account',
  'reject-account',
  'resolve-payout',
  'final-payout',
  'adjust',
  'issue-batch',
  'view-batch',
  'cancel-batch',
] as const;

const screens: Omit<ConsoleScreen, 'roles'>[] = [
  {
    path: '/payouts',
    screen: lazyScreen(() => import('./payouts/payouts-screen'), 'PayoutsScreen'),
    menu: { label: texts.ref('payouts.title'), icon: Banknote, order: 40 },
  },
  {
    path: '/payout-accounts',
    screen: lazyScreen(() => import('./accounts/accounts-screen'), 'AccountsScreen'),
    menu: { label: texts.ref('accounts.title'), icon: Landmark, order: 41 },
  },
  {
    path: '/final-payouts',
    screen: lazyScreen(() => import('./payouts/terminated-screen'), 'TerminatedScreen'),
    menu: { label: texts.ref('final.title'), icon: UserX, order: 42 },
  },
  {
    path: '/ledger',
    screen: lazyScreen(() => import('./ledger/ledger-screen'), 'LedgerScreen'),
    menu: { label: texts.ref('ledger.title'), icon: BookOpen, order: 43 },
  },
  {
    path: '/card-batches',
    screen: lazyScreen(() => import('./batches/batches-screen'), 'BatchesScreen'),
    menu: { label: texts.ref('batches.title'), icon: CreditCard, order: 44 },
  },
];

export const walletConsole: ConsoleDomain = {
  name: 'wallet',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`wallet.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens: screens.map((screen) => ({ ...screen, roles: ['finance'] })),
};
