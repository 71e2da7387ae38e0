import type { WebDomain } from '@krapao/frame';
import { bundledText } from '@krapao/i18n';
import { ScanLine } from 'lucide-react';
import { tab as en } from './locales/en.json';
import { tab as th } from './locales/th.json';
import { routes } from './routes';
import { texts } from './texts';

const scan = { to: '/scan_qr', label: bundledText('pos-tab', { th, en }), icon: ScanLine } as const;

export const posDomain: WebDomain<typeof routes> = {
  name: 'pos',
  texts,
  routes,
  tabs: [{ ...scan, order: 30 }],
  quickActions: [{ ...scan, order: 10 }],
  menus: () => import('./menus'),
};
