import type { MenuItem, NavItem } from '@krapao/frame';
import { Calculator, MapPin, QrCode, ScanLine, Store } from 'lucide-react';
import { texts } from './texts';

const myStores = { to: '/report_mypos', label: texts.ref('stores.title'), icon: Store } as const;

export const menuItems: MenuItem[] = [
  { to: '/scan_qr', label: texts.ref('scan.title'), icon: ScanLine, section: 'shops', order: 1 },
  { to: '/stores', label: texts.ref('directory.title'), icon: MapPin, section: 'shops', order: 8 },
  {
    to: '/member_qr',
    label: texts.ref('memberQr.title'),
    icon: QrCode,
    section: 'shops',
    order: 9,
  },
  { ...myStores, section: 'business', order: 11 },
  {
    to: '/cashier',
    label: texts.ref('counter.title'),
    icon: Calculator,
    section: 'business',
    order: 12,
  },
];

export const reportLinks: NavItem[] = [{ ...myStores, order: 400 }];
