import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const communityDomain: WebDomain<typeof routes> = {
  name: 'community',
  texts,
  routes,
  menus: () => import('./menus'),
};
