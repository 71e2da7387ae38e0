import { lazyScreen, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const billsDomain: WebDomain<typeof routes> = {
  name: 'bills',
  texts,
  routes,
  homeWidgets: [{ order: 45, component: lazyScreen(() => import('./home-widget'), 'BillsWidget') }],
  menus: () => import('./menus'),
};
