import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain } from '@krapao/staff/console';
import { BookOpen } from 'lucide-react';
import { texts } from './texts';

export const promptBookConsole: ConsoleDomain = {
  name: 'prompt-book',
  texts,
  screens: [
    {
      path: '/prompt-library',
      roles: ['shop'],
      menu: { label: texts.ref('title'), icon: BookOpen, order: 76 },
      screen: lazyScreen(() => import('./library-screen'), 'LibraryScreen'),
    },
  ],
  auditActions: { 'prompt-library.edit': texts.ref('audit') },
};
