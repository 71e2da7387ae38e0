import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Building2 } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/corporates',
    roles: ['finance'],
    menu: { label: texts.ref('title'), icon: Building2, order: 76 },
    screen: lazyScreen(() => import('./licences-screen'), 'LicencesScreen'),
  },
] satisfies ConsoleScreen[];

export const corporateConsole: ConsoleDomain<typeof screens> = {
  name: 'corporate',
  texts,
  screens,
  auditActions: {
    'corporate.licence-sale': texts.ref('sale.audit'),
    'corporate.create': texts.ref('audit.create'),
    'corporate.change': texts.ref('audit.change'),
    'corporate.name-admin': texts.ref('audit.nameAdmin'),
  },
};
