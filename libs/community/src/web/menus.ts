import type { MenuItem, NavItem } from '@krapao/frame';
import { UserSearch, UsersRound } from 'lucide-react';
import { texts } from './texts';

const community = { to: '/community', label: texts.ref('title'), icon: UsersRound } as const;

export const menuItems: MenuItem[] = [
  { section: 'points', order: 60, ...community },
  {
    section: 'points',
    order: 61,
    to: '/friend_service',
    label: texts.ref('search.title'),
    icon: UserSearch,
  },
];

export const reportLinks: NavItem[] = [{ order: 60, ...community }];
