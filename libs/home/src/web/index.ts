import { lazyScreen, type WebDomain } from '@krapao/frame';
import { CircleHelp, ClipboardList, House, LayoutGrid } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const homeDomain: WebDomain = {
  name: 'home',
  texts,
  routes,
  tabs: [
    { order: 10, to: '/home', label: texts.ref('tabs.home'), icon: House },
    { order: 90, to: '/other_home', label: texts.ref('tabs.more'), icon: LayoutGrid },
  ],
  menuItems: [
    { order: 950, to: '/survey', label: texts.ref('survey.title'), icon: ClipboardList },
    { order: 960, to: '/help', label: texts.ref('help.title'), icon: CircleHelp },
  ],
  homeWidgets: [
    { order: 50, component: lazyScreen(() => import('./banners/banners-widget'), 'BannersWidget') },
    { order: 90, component: lazyScreen(() => import('./survey/survey-widget'), 'SurveyWidget') },
    { order: 30, component: lazyScreen(() => import('./home/quick-actions'), 'QuickActions') },
  ],
};
