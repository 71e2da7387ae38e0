import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const authDomain: WebDomain<typeof routes> = {
  name: 'auth',
  texts,
  routes,
  menus: () => import('./menus'),
};
