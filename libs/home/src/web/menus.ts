import type { MenuItem } from '@krapao/frame';
import { CircleHelp, ClipboardList } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  {
    section: 'help',
    order: 70,
    to: '/survey',
    label: texts.ref('survey.title'),
    icon: ClipboardList,
  },
  { section: 'help', order: 10, to: '/help', label: texts.ref('help.title'), icon: CircleHelp },
];
