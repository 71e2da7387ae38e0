import type { MenuItem } from '@krapao/frame';
import { Building2, MapPinCheck } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'ai', order: 50, to: '/ai/corporate', label: texts.ref('menu'), icon: Building2 },
  {
    section: 'ai',
    order: 51,
    to: '/checkin_checkout',
    label: texts.ref('check.title'),
    icon: MapPinCheck,
  },
];
