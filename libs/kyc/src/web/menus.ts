import type { MenuItem, NavItem } from '@krapao/frame';
import { IdCard } from 'lucide-react';
import { texts } from './texts';

const verify = { to: '/kyc', label: texts.ref('title'), icon: IdCard } as const;

export const menuItems: MenuItem[] = [{ ...verify, section: 'account', order: 10 }];
export const settingsItems: NavItem[] = [{ ...verify, order: 10 }];
