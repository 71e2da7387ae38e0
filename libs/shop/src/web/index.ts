import type { WebDomain } from '@krapao/frame';
import { ShoppingBag } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const shopDomain: WebDomain<typeof routes> = {
  name: 'shop',
  texts,
  routes,
  tabs: [{ order: 20, to: '/products', label: texts.ref('title'), icon: ShoppingBag }],
  menus: () => import('./menus'),
};
