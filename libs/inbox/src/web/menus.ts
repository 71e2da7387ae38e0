import type { MenuItem, SettingsItem } from '@krapao/frame';
import { Bell, BellRing } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'account', order: 5, to: '/inbox', label: texts.ref('title'), icon: Bell },
];

export const settingsItems: SettingsItem[] = [
  {
    order: 35,
    to: '/inbox?show=settings',
    label: texts.ref('settings.title'),
    icon: BellRing,
    ofService: true,
  },
];
