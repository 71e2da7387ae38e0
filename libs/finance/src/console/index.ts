import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { ArchiveRestore, BookOpen } from 'lucide-react';
import { texts } from './texts';

const screens = [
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
    'wallet.adjust': texts.ref('audit.adjust'),
    'finance.release-restore': texts.ref('audit.release'),
  },
  screens,
};
