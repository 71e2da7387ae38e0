import type { MenuItem } from '@krapao/frame';
import { ReceiptText, Smartphone } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  {
    section: 'shops',
    order: 2,
    to: '/mobile_top_up',
    label: texts.ref('mobile.title'),
    icon: Smartphone,
  },
  { section: 'shops', order: 4, to: '/bills', label: texts.ref('bills.title'), icon: ReceiptText },
];
