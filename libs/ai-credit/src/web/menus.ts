import type { MenuItem } from '@krapao/frame';
import { Zap } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'ai', order: 20, to: '/add_credit', label: texts.ref('title'), icon: Zap },
];
