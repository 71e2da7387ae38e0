import { lazyScreen, type WebDomain } from '@krapao/frame';
import { ArrowRightLeft, CreditCard, QrCode, ReceiptText } from 'lucide-react';
import { useCardUnavailable as useUnavailable } from './card/use-card';
import { routes } from './routes';
import { texts } from './texts';

const card = { to: '/gcard', label: texts.ref('card.title'), icon: CreditCard };
const transfer = { to: '/transfer', label: texts.ref('transfer.title'), icon: ArrowRightLeft };
const receive = { to: '/gcard?show=receive', label: texts.ref('receive.title'), icon: QrCode };
const history = { to: '/card_history', label: texts.ref('history.short'), icon: ReceiptText };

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
  quickActions: [
    { order: 30, ...transfer },
    { order: 50, ...receive },
    { order: 60, ...history },
    { order: 70, ...card },
  ],
  menuItems: [card, transfer, receive, history].map((item, index) => ({
    ...item,
    order: 100 + index,
    useUnavailable,
  })),
};
