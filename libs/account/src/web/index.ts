import type { WebDomain } from '@krapao/frame';
import { Settings, UserRound } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const accountDomain: WebDomain = {
  name: 'account',
  texts,
  routes,
  menuItems: [
    { order: 900, to: '/profile', label: texts.ref('profile.title'), icon: UserRound },
    { order: 910, to: '/other', label: texts.ref('settings.title'), icon: Settings },
  ],
};
