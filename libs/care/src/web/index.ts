import { lazyPart, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const careDomain: WebDomain<typeof routes> = {
  name: 'care',
  texts,
  routes,
  menus: () => import('./menus'),
  outflowNotices: [
    { order: 10, component: lazyPart(() => import('./limits/outflow-notice'), 'OutflowNotice') },
  ],
  slipLinks: [{ order: 10, label: texts.ref('report.title'), to: (ref) => `/case?ref=${ref}` }],
};
