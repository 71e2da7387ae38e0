import { lazyScreen, type WebDomain } from '@krapao/frame';
import { ShieldCheck } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

const verify = { to: '/kyc', label: texts.ref('title'), icon: ShieldCheck };

export const kycDomain: WebDomain = {
  name: 'kyc',
  texts,
  routes,
  homeWidgets: [
    { order: 20, component: lazyScreen(() => import('./status/prompt-widget'), 'PromptWidget') },
  ],
  menuItems: [{ ...verify, order: 890 }],
  settingsItems: [{ ...verify, order: 10 }],
};
