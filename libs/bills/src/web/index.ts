import type { WebDomain } from '@krapao/frame';
import { ReceiptText, Smartphone } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const billsDomain: WebDomain<typeof routes> = {
  name: 'bills',
  texts,
  routes,
  quickActions: [
    { order: 50, to: '/mobile_top_up', label: texts.ref('mobile.title'), icon: Smartphone },
    { order: 60, to: '/bills', label: texts.ref('bills.title'), icon: ReceiptText },
  ],
  menus: () => import('./menus'),
};
