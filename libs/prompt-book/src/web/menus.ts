import type { MenuItem } from '@krapao/frame';
import { BookOpen } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { order: 520, to: '/ai/prompt_book', label: texts.ref('title'), icon: BookOpen },
];
