import type { MenuItem } from '@krapao/frame';
import { Gauge, LifeBuoy } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'account', order: 20, to: '/limits', label: texts.ref('limits.title'), icon: Gauge },
  { section: 'account', order: 21, to: '/cases', label: texts.ref('cases.title'), icon: LifeBuoy },
];
