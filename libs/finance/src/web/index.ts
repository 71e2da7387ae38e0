import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const financeDomain: WebDomain<typeof routes> = {
  name: 'finance',
  texts,
  routes,
  menus: () => import('./menus'),
};
