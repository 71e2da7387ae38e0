import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { FileUp } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/old-system',
    roles: [],
    menu: { label: texts.ref('import.title'), icon: FileUp, order: 915 },
    screen: lazyScreen(() => import('./import-screen'), 'ImportScreen'),
  },
] satisfies ConsoleScreen[];

export const oldSystemConsole: ConsoleDomain<typeof screens> = {
  name: 'old-system',
  texts,
  screens,
  auditActions: {
    'old.import': texts.ref('audit.import'),
    'old.allow-import': texts.ref('audit.importAllowed'),
  },
};
