import type { MenuItem, NavItem } from '@krapao/frame';
import {
  Bot,
  ChartColumn,
  ChartNoAxesCombined,
  Coins,
  Gift,
  ListOrdered,
  UsersRound,
} from 'lucide-react';
import { texts } from './texts';

const bots = { to: '/report_mybot', label: texts.ref('bots.title'), icon: Bot } as const;

export const menuItems: MenuItem[] = [
  {
    section: 'points',
    order: 10,
    to: '/point_transfer',
    label: texts.ref('transfer.title'),
    icon: Coins,
  },
  { section: 'points', order: 20, to: '/report', label: texts.ref('hub.title'), icon: ChartColumn },
  { section: 'points', order: 30, ...bots },
];

export const reportLinks: NavItem[] = [
  { order: 1, to: '/report_point', label: texts.ref('entries.title'), icon: ListOrdered },
  { order: 2, to: '/report_all_bonus', label: texts.ref('bonuses.title'), icon: Gift },
  { order: 3, to: '/report_bonus_10', label: texts.ref('friends.title'), icon: UsersRound },
  { order: 4, ...bots },
  { order: 5, to: '/report_allbot', label: texts.ref('allBots.title'), icon: ChartNoAxesCombined },
];
