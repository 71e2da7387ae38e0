import type { MenuItem, SettingsItem } from '@krapao/frame';
import { CloudUpload, Images, WandSparkles } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'ai', order: 40, to: '/gallery', label: texts.ref('title'), icon: Images },
];

export const settingsItems: SettingsItem[] = [
  {
    order: 510,
    to: '/gallery?open=sync',
    label: texts.ref('sync.title'),
    icon: CloudUpload,
    ofService: true,
  },
  {
    order: 511,
    to: '/gallery?open=improve',
    label: texts.ref('improve.title'),
    icon: WandSparkles,
    ofService: true,
  },
];
