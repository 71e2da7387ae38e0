import { lazyPart, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const inboxDomain: WebDomain<typeof routes> = {
  name: 'inbox',
  texts,
  routes,
  homeActions: [{ order: 10, component: lazyPart(() => import('./notices/bell'), 'Bell') }],
  menus: () => import('./menus'),
};
