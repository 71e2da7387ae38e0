import { lazyScreen, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const accountDomain: WebDomain<typeof routes> = {
  name: 'account',
  texts,
  routes,
  homeWidgets: [
    { order: 1, component: lazyScreen(() => import('./consents/new-terms'), 'NewTerms') },
  ],
  menus: () => import('./menus'),
};
