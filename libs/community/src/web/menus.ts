import type { MenuItem, NavItem } from '@krapao/frame';
import { UserSearch, UsersRound } from 'lucide-react';
import { texts } from './texts';

const community = { to: '/community', label: texts.ref('title'), icon: UsersRound };

export const menuItems: MenuItem[] = [
  { order: 250, ...community },
  { order: 251, to: '/friend_service', label: texts.ref('search.title'), icon: UserSearch },
];

export const reportLinks: NavItem[] = [{ order: 60, ...community }];
