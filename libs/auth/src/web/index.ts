import type { WebDomain } from '@krapao/frame';
import { Grip, KeyRound } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const authDomain: WebDomain = {
  name: 'auth',
  texts,
  routes,
  settingsItems: [
    { order: 20, to: '/change_pin', label: texts.ref('changePin.title'), icon: Grip },
    { order: 21, to: '/change_password', label: texts.ref('password.title'), icon: KeyRound },
  ],
};
