import { lazyScreen, type DomainRoute } from '@krapao/frame';
import { EntryScreen } from './entry/entry-screen';

export const routes = [
  // Not lazy: it is tiny, and nearly every visit begins with it.
  { path: '/', access: 'public', screen: EntryScreen },
  {
    path: '/maintenance',
    access: 'public',
    screen: lazyScreen(() => import('./maintenance/maintenance-screen'), 'MaintenanceScreen'),
  },
  {
    path: '/home',
    access: 'protected',
    screen: lazyScreen(() => import('./home/home-screen'), 'HomeScreen'),
  },
  {
    path: '/other_home',
    access: 'protected',
    screen: lazyScreen(() => import('./services/services-screen'), 'ServicesScreen'),
  },
  {
    path: '/banner_uni',
    access: 'public',
    screen: lazyScreen(() => import('./banners/banner-screen'), 'BannerScreen'),
  },
  {
    path: '/survey',
    access: 'public',
    screen: lazyScreen(() => import('./survey/survey-screen'), 'SurveyScreen'),
  },
  {
    path: '/help',
    access: 'protected',
    screen: lazyScreen(() => import('./help/help-screen'), 'HelpScreen'),
  },
] satisfies DomainRoute[];
