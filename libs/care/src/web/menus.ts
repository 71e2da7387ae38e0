import type { MenuItem } from '@krapao/frame';
import { Gauge, LifeBuoy } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'card', order: 110, to: '/limits', label: texts.ref('limits.title'), icon: Gauge },
  { section: 'help', order: 20, to: '/cases', label: texts.ref('cases.title'), icon: LifeBuoy },
];
