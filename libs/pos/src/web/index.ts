import type { WebDomain } from '@krapao/frame';
import { ScanLine } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

const scan = { to: '/scan_qr', label: texts.ref('scan.short'), icon: ScanLine } as const;

export const posDomain: WebDomain<typeof routes> = {
  name: 'pos',
  texts,
  routes,
  tabs: [{ ...scan, order: 30 }],
  quickActions: [{ ...scan, order: 10 }],
  menus: () => import('./menus'),
};
