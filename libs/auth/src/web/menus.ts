import type { NavItem } from '@krapao/frame';
import { Grip, KeyRound } from 'lucide-react';
import { texts } from './texts';

export const settingsItems: NavItem[] = [
  { order: 20, to: '/change_pin', label: texts.ref('changePin.title'), icon: Grip },
  { order: 21, to: '/change_password', label: texts.ref('password.title'), icon: KeyRound },
];
