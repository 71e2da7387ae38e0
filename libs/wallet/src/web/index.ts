import { lazyScreen, type WebDomain } from '@krapao/frame';
import {
  ArrowRightLeft,
  Banknote,
  BookUser,
  ChartColumn,
  CreditCard,
  Landmark,
  Plus,
  QrCode,
  ReceiptText,
} from 'lucide-react';
import { useCardMissing, useCardUnavailable, useHasNoCard } from './card/use-card';
import { routes } from './routes';
import { texts } from './texts';

const card = { to: '/gcard', label: texts.ref('card.title'), icon: CreditCard };
const transfer = { to: '/transfer', label: texts.ref('transfer.title'), icon: ArrowRightLeft };
const receive = { to: '/gcard?show=receive', label: texts.ref('receive.title'), icon: QrCode };
const history = { to: '/card_history', label: texts.ref('history.short'), icon: ReceiptText };
const topUp = { to: '/deposit', label: texts.ref('topUp.title'), icon: Plus };
const withdraw = { to: '/payout', label: texts.ref('payout.title'), icon: Banknote };
const report = { to: '/card_report', label: texts.ref('report.title'), icon: ChartColumn };
const accounts = { to: '/bank_account', label: texts.ref('account.title'), icon: Landmark };
const notebook = { to: '/book_account', label: texts.ref('notebook.title'), icon: BookUser };

export const walletDomain: WebDomain = {
  name: 'wallet',
  texts,
  routes,
  homeWidgets: [
    { order: 10, component: lazyScreen(() => import('./widgets/card-widget'), 'CardWidget') },
    {
      order: 80,
      component: lazyScreen(() => import('./widgets/activity-widget'), 'ActivityWidget'),
    },
  ],
  quickActions: [topUp, transfer, withdraw].map((item, index) => ({
    ...item,
    order: 20 + 10 * index,
    useHidden: useHasNoCard,
  })),
  menuItems: [
    ...[card, topUp, transfer, receive, notebook].map((item) => ({
      ...item,
      useUnavailable: useCardUnavailable,
    })),
    ...[withdraw, accounts, history, report].map((item) => ({
      ...item,
      useUnavailable: useCardMissing,
    })),
  ].map((item, index) => ({ ...item, order: 100 + index })),
};
