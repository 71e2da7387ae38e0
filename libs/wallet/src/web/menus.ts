import type { MenuItem, NavItem } from '@krapao/frame';
import {
  ArrowRightLeft,
  Banknote,
  BookUser,
  ChartColumn,
  CreditCard,
  History,
  Landmark,
  Plus,
  QrCode,
} from 'lucide-react';
import { useCardMissing, useCardUnavailable } from './card/use-card';
import { HandCoins } from 'lucide-react';
import { texts } from './texts';

const report = { to: '/card_report', label: texts.ref('report.title'), icon: ChartColumn } as const;

const whileVerified: Omit<NavItem, 'order'>[] = [
  { to: '/gcard', label: texts.ref('card.title'), icon: CreditCard },
  { to: '/deposit', label: texts.ref('topUp.title'), icon: Plus },
  { to: '/transfer', label: texts.ref('transfer.title'), icon: ArrowRightLeft },
  { to: '/gcard?show=receive', label: texts.ref('receive.title'), icon: QrCode },
  { to: '/request', label: texts.ref('request.title'), icon: HandCoins },
  { to: '/book_account', label: texts.ref('notebook.title'), icon: BookUser },
];

const withAnyCard: Omit<NavItem, 'order'>[] = [
  { to: '/payout', label: texts.ref('payout.title'), icon: Banknote },
  { to: '/bank_account', label: texts.ref('account.title'), icon: Landmark },
  { to: '/card_history', label: texts.ref('history.short'), icon: History },
  report,
];

export const menuItems: MenuItem[] = [
  ...whileVerified.map((item) => ({ ...item, useUnavailable: useCardUnavailable })),
  ...withAnyCard.map((item) => ({ ...item, useUnavailable: useCardMissing })),
].map((item, index) => ({ ...item, section: 'card', order: 10 * (index + 1) }));

export const reportLinks: NavItem[] = [{ ...report, order: 100 }];
