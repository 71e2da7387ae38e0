import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const authDomain: WebDomain = {
  name: 'auth',
  texts,
  routes,
  menus: () => import('./menus'),
};
