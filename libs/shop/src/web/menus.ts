import type { MenuItem, NavItem, SettingsItem } from '@krapao/frame';
import { MapPin, Package, ReceiptText } from 'lucide-react';
import { texts } from './texts';

const history = {
  to: '/purchase_history',
  label: texts.ref('orders.title'),
  icon: Package,
} as const;

export const menuItems: MenuItem[] = [{ section: 'shops', order: 10, ...history }];
export const reportLinks: NavItem[] = [{ order: 80, ...history }];
export const settingsItems: SettingsItem[] = [
  {
    order: 45,
    to: '/ship_address',
    label: texts.ref('address.ship.title'),
    icon: MapPin,
    ofService: true,
  },
  {
    order: 46,
    to: '/invoice_address',
    label: texts.ref('address.invoice.title'),
    icon: ReceiptText,
    ofService: true,
  },
];
