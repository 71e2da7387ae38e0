import { type DomainRoute, lazyScreen } from '@krapao/frame';

export const routes = [
  {
    path: '/tax_documents',
    access: 'protected',
    screen: lazyScreen(() => import('./documents-screen'), 'DocumentsScreen'),
  },
] satisfies DomainRoute[];
