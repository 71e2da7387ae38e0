import type { MenuItem } from '@krapao/frame';
import { CircleHelp, ClipboardList } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { order: 950, to: '/survey', label: texts.ref('survey.title'), icon: ClipboardList },
  { order: 960, to: '/help', label: texts.ref('help.title'), icon: CircleHelp },
];
