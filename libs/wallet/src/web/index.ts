import { lazyScreen, type WebDomain } from '@krapao/frame';
import { useMemberSession } from '@krapao/member/web';
import { ArrowRightLeft, Banknote, Plus } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

/** The card's widget, on the same screen, puts the card into the session state. */
const useHidden = (): boolean => useMemberSession(({ cardNo }) => cardNo === '-');

export const walletDomain: WebDomain<typeof routes> = {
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
    { order: 20, to: '/deposit', label: texts.ref('topUp.title'), icon: Plus, useHidden },
    {
      order: 30,
      to: '/transfer',
      label: texts.ref('transfer.title'),
      icon: ArrowRightLeft,
      useHidden,
    },
    { order: 40, to: '/payout', label: texts.ref('payout.title'), icon: Banknote, useHidden },
  ],
  menus: () => import('./menus'),
};
