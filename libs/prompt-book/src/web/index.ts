import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const promptBookDomain: WebDomain<typeof routes> = {
  name: 'prompt-book',
  texts,
  routes,
  menus: () => import('./menus'),
};
