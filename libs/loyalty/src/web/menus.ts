import type { MenuItem } from '@krapao/frame';
import { Gift, TicketCheck, TicketPercent } from 'lucide-react';
import { texts } from './texts';

export const menuItems: MenuItem[] = [
  { section: 'points', order: 4, to: '/rewards', label: texts.ref('rewards.title'), icon: Gift },
  {
    section: 'points',
    order: 6,
    to: '/my_coupons',
    label: texts.ref('coupons.title'),
    icon: TicketPercent,
  },
  {
    section: 'business',
    order: 60,
    to: '/burn_reward',
    label: texts.ref('burn.title'),
    icon: TicketCheck,
  },
];
