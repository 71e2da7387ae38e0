import type { MenuItem } from '@krapao/frame';
import { Building2, MapPinCheck } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { order: 540, to: '/ai/corporate', label: texts.ref('menu'), icon: Building2 },
  { order: 541, to: '/checkin_checkout', label: texts.ref('check.title'), icon: MapPinCheck },
];
