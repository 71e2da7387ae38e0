import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Palette } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/brand',
    roles: ['admin'],
    menu: { label: texts.ref('title'), icon: Palette, order: 905 },
    screen: lazyScreen(() => import('./brand-screen'), 'BrandScreen'),
  },
] satisfies ConsoleScreen[];

export const brandConsole: ConsoleDomain<typeof screens> = {
  name: 'brand',
  texts,
  screens,
  auditActions: { 'brand.save': texts.ref('audit') },
};
