import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const corporateDomain: WebDomain<typeof routes> = {
  name: 'corporate',
  texts,
  routes,
  menus: () => import('./menus'),
};
