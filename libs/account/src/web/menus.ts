import type { MenuItem } from '@krapao/frame';
import { Settings, ShieldCheck, UserRound } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { order: 900, to: '/profile', label: texts.ref('profile.title'), icon: UserRound },
  { order: 905, to: '/security', label: texts.ref('security.title'), icon: ShieldCheck },
  { order: 910, to: '/other', label: texts.ref('settings.title'), icon: Settings },
];
