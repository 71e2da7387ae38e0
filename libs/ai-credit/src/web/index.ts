import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const aiCreditDomain: WebDomain<typeof routes> = {
  name: 'ai-credit',
  texts,
  routes,
  menus: () => import('./menus'),
};
