import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain } from '@krapao/staff/console';
import { Building2 } from 'lucide-react';
import { texts } from './texts';

export const corporateConsole: ConsoleDomain = {
  name: 'corporate',
  texts,
  screens: [
    {
      path: '/corporates',
      roles: ['finance'],
      menu: { label: texts.ref('title'), icon: Building2, order: 76 },
      screen: lazyScreen(() => import('./licences-screen'), 'LicencesScreen'),
    },
  ],
  auditActions: {
    'corporate.create': texts.ref('audit.create'),
    'corporate.change': texts.ref('audit.change'),
    'corporate.name-admin': texts.ref('audit.nameAdmin'),
  },
};
