import type { MenuItem } from '@krapao/frame';
import { FileText } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  {
    to: '/tax_documents',
    label: texts.ref('title'),
    icon: FileText,
    section: 'card',
    order: 120,
  },
];
