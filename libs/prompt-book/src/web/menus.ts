import type { MenuItem } from '@krapao/frame';
import { BookOpen } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'ai', order: 30, to: '/ai/prompt_book', label: texts.ref('title'), icon: BookOpen },
];
