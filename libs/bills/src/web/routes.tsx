import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/mobile_top_up',
    access: 'protected',
    screen: lazyScreen(() => import('./mobile/mobile-screen'), 'MobileScreen'),
  },
  {
    path: '/bills',
    access: 'protected',
    screen: lazyScreen(() => import('./bill/bills-screen'), 'BillsScreen'),
  },
] satisfies DomainRoute[];
