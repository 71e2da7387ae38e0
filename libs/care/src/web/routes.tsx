import { type DomainRoute, lazyScreen } from '@krapao/frame';

export const routes = [
  {
    path: '/limits',
    access: 'protected',
    screen: lazyScreen(() => import('./limits/limits-screen'), 'LimitsScreen'),
  },
  {
    path: '/cases',
    access: 'protected',
    screen: lazyScreen(() => import('./cases/cases-screen'), 'CasesScreen'),
  },
  {
    path: '/case',
    access: 'protected',
    screen: lazyScreen(() => import('./cases/case-screen'), 'CaseScreen'),
  },
] satisfies DomainRoute[];
