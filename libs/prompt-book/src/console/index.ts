import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { BookOpen } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/prompt-library',
    roles: ['shop'],
    menu: { label: texts.ref('title'), icon: BookOpen, order: 76 },
    screen: lazyScreen(() => import('./library-screen'), 'LibraryScreen'),
  },
] satisfies ConsoleScreen[];

export const promptBookConsole: ConsoleDomain<typeof screens> = {
  name: 'prompt-book',
  texts,
  screens,
  auditActions: { 'prompt-library.edit': texts.ref('audit') },
};
