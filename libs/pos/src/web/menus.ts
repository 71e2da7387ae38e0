import type { MenuItem, NavItem } from '@krapao/frame';
import { ScanLine, Store } from 'lucide-react';
import { texts } from './texts';

const myStores = { to: '/report_mypos', label: texts.ref('stores.title'), icon: Store } as const;

export const menuItems: MenuItem[] = [
  { to: '/scan_qr', label: texts.ref('scan.title'), icon: ScanLine, section: 'shops', order: 10 },
  { ...myStores, section: 'shops', order: 11 },
];

export const reportLinks: NavItem[] = [{ ...myStores, order: 400 }];
