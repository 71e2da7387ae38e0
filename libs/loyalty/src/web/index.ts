import { lazyScreen, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const loyaltyDomain: WebDomain<typeof routes> = {
  name: 'loyalty',
  texts,
  routes,
  homeWidgets: [
    { order: 85, component: lazyScreen(() => import('./level/level-widget'), 'LevelWidget') },
  ],
  menus: () => import('./menus'),
};
