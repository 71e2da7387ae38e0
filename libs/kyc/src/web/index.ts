import { lazyScreen, type WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const kycDomain: WebDomain<typeof routes> = {
  name: 'kyc',
  texts,
  routes,
  homeWidgets: [
    { order: 20, component: lazyScreen(() => import('./status/prompt-widget'), 'PromptWidget') },
  ],
  menus: () => import('./menus'),
};
