import { lazyScreen } from '@krapao/frame';
import { STAFF_ROLES } from '@krapao/protocol';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import {
  ArchiveRestore,
  BookCheck,
  BookOpen,
  Landmark,
  LayoutDashboard,
  Percent,
  ReceiptText,
} from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'account-code',
  'close-month',
  'explain',
  'import-statement',
  'remove-statement',
  'tax-download',
] as const;

const screens = [
  {
    path: '/overview',
    roles: STAFF_ROLES,
    menu: { label: texts.ref('overview.title'), icon: LayoutDashboard, order: -1 },
    screen: lazyScreen(() => import('./overview/overview-screen'), 'OverviewScreen'),
  },
  {
    path: '/books',
    roles: ['finance'],
    menu: { label: texts.ref('books.title'), icon: BookCheck, order: 43 },
    screen: lazyScreen(() => import('./books/books-screen'), 'BooksScreen'),
  },
  {
    path: '/bank',
    roles: ['finance'],
    menu: { label: texts.ref('bank.title'), icon: Landmark, order: 43 },
    screen: lazyScreen(() => import('./bank/bank-screen'), 'BankScreen'),
  },
  {
    path: '/output-tax',
    roles: ['finance'],
    menu: { label: texts.ref('tax.title'), icon: ReceiptText, order: 43 },
    screen: lazyScreen(() => import('./tax/tax-screen'), 'TaxScreen'),
  },
  {
    path: '/withholding',
    roles: ['finance'],
    menu: { label: texts.ref('bonuses.title'), icon: Percent, order: 43 },
    screen: lazyScreen(() => import('./tax/bonuses-screen'), 'BonusesScreen'),
  },
  {
    path: '/ledger',
    roles: ['finance'],
    menu: { label: texts.ref('ledger.title'), icon: BookOpen, order: 43 },
    screen: lazyScreen(() => import('./ledger/ledger-screen'), 'LedgerScreen'),
  },
  {
    path: '/restore',
    roles: ['finance'],
    menu: { label: texts.ref('restore.title'), icon: ArchiveRestore, order: 44 },
    screen: lazyScreen(() => import('./restore/restore-screen'), 'RestoreScreen'),
  },
] satisfies ConsoleScreen[];

export const financeConsole: ConsoleDomain<typeof screens> = {
  name: 'finance',
  texts,
  auditActions: {
    ...Object.fromEntries(
      AUDIT_ACTIONS.map((action) => [`finance.${action}`, texts.ref(`audit.${action}`)]),
    ),
    'wallet.adjust': texts.ref('audit.adjust'),
    'finance.release-restore': texts.ref('audit.release'),
  },
  screens,
};
