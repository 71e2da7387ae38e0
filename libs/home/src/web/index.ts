import { lazyScreen, type WebDomain } from '@krapao/frame';
import { House, LayoutGrid } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const homeDomain: WebDomain<typeof routes> = {
  name: 'home',
  texts,
  routes,
  tabs: [
    { order: 10, to: '/home', label: texts.ref('tabs.home'), icon: House },
    { order: 90, to: '/other_home', label: texts.ref('tabs.more'), icon: LayoutGrid },
  ],
  menus: () => import('./menus'),
  homeWidgets: [
    { order: 50, component: lazyScreen(() => import('./banners/banners-widget'), 'BannersWidget') },
    { order: 90, component: lazyScreen(() => import('./survey/survey-widget'), 'SurveyWidget') },
    { order: 13, component: lazyScreen(() => import('./home/quick-actions'), 'QuickActions') },
  ],
};
