import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const galleryDomain: WebDomain<typeof routes> = {
  name: 'gallery',
  texts,
  routes,
  menus: () => import('./menus'),
};
