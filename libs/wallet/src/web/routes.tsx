import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes: DomainRoute[] = [
  {
    path: '/gcard',
    access: 'protected',
    screen: lazyScreen(() => import('./card/card-screen'), 'CardScreen'),
  },
  {
    path: '/transfer',
    access: 'protected',
    screen: lazyScreen(() => import('./transfer/transfer-screen'), 'TransferScreen'),
  },
  {
    path: '/transfer_confirm',
    access: 'protected',
    screen: lazyScreen(() => import('./transfer/confirm-screen'), 'ConfirmScreen'),
  },
  {
    path: '/card_history',
    access: 'protected',
    screen: lazyScreen(() => import('./history/history-screen'), 'HistoryScreen'),
  },
  {
    path: '/card_history_detail',
    access: 'protected',
    screen: lazyScreen(() => import('./history/detail-screen'), 'DetailScreen'),
  },
];
