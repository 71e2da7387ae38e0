import type { MenuItem } from '@krapao/frame';
import { Settings, UserRound } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { order: 900, to: '/profile', label: texts.ref('profile.title'), icon: UserRound },
  { order: 910, to: '/other', label: texts.ref('settings.title'), icon: Settings },
];
