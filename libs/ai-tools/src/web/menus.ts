import type { MenuItem, SettingsItem } from '@krapao/frame';
import { Sparkles } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'ai', order: 10, to: '/ai', label: texts.ref('home.title'), icon: Sparkles },
];

export const settingsItems: SettingsItem[] = [
  {
    order: 500,
    to: '/ai/setting',
    label: texts.ref('settings.title'),
    icon: Sparkles,
    ofService: true,
  },
];
