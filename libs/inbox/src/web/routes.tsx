import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/inbox',
    access: 'protected',
    screen: lazyScreen(() => import('./notices/inbox-screen'), 'InboxScreen'),
  },
] satisfies DomainRoute[];
