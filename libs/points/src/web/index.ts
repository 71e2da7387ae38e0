import { lazyScreen, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const pointsDomain: WebDomain<typeof routes> = {
  name: 'points',
  texts,
  routes,
  homeWidgets: [
    { order: 15, component: lazyScreen(() => import('./balance/points-widget'), 'PointsWidget') },
  ],
  menus: () => import('./menus'),
};
