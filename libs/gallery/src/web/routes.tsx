import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/gallery',
    access: 'protected',
    screen: lazyScreen(() => import('./gallery-screen'), 'GalleryScreen'),
  },
] satisfies DomainRoute[];
