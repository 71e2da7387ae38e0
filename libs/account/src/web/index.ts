import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const accountDomain: WebDomain<typeof routes> = {
  name: 'account',
  texts,
  routes,
  menus: () => import('./menus'),
};
