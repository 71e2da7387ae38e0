import { FileCheck } from 'lucide-react';
import type { MenuItem } from '@krapao/frame';
import { Settings, ShieldCheck, UserRound } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  {
    section: 'account',
    order: 20,
    to: '/profile',
    label: texts.ref('profile.title'),
    icon: UserRound,
  },
  {
    section: 'account',
    order: 25,
    to: '/security',
    label: texts.ref('security.title'),
    icon: ShieldCheck,
  },
  {
    section: 'account',
    order: 27,
    to: '/consents',
    label: texts.ref('consents.title'),
    icon: FileCheck,
  },
  {
    section: 'account',
    order: 30,
    to: '/other',
    label: texts.ref('settings.title'),
    icon: Settings,
  },
];
