import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes: DomainRoute[] = [
  {
    path: '/login',
    access: 'public',
    screen: lazyScreen(() => import('./login/login-screen'), 'LoginScreen'),
  },
];
