import type { WebDomain } from '@krapao/frame';
import { bundledText } from '@krapao/i18n';
import { ShoppingBag } from 'lucide-react';
import { title as en } from './locales/en.json';
import { title as th } from './locales/th.json';
import { routes } from './routes';
import { texts } from './texts';

export const shopDomain: WebDomain<typeof routes> = {
  name: 'shop',
  texts,
  routes,
  tabs: [
    { order: 20, to: '/products', label: bundledText('shop-tab', { th, en }), icon: ShoppingBag },
  ],
  menus: () => import('./menus'),
};
