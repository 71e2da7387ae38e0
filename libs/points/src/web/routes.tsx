import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/point_transfer',
    access: 'protected',
    screen: lazyScreen(() => import('./transfer/transfer-screen'), 'TransferScreen'),
  },
  {
    path: '/point_transfer_confirm',
    access: 'protected',
    screen: lazyScreen(() => import('./transfer/confirm-screen'), 'ConfirmScreen'),
  },
  {
    path: '/report',
    access: 'protected',
    screen: lazyScreen(() => import('./reports/hub-screen'), 'HubScreen'),
  },
  {
    path: '/report_point',
    access: 'protected',
    screen: lazyScreen(() => import('./entries/entries-screen'), 'EntriesScreen'),
  },
  {
    path: '/report_point_detail',
    access: 'protected',
    screen: lazyScreen(() => import('./entries/detail-screen'), 'DetailScreen'),
  },
  {
    path: '/report_promo',
    access: 'protected',
    screen: lazyScreen(() => import('./balance/promo-screen'), 'PromoScreen'),
  },
  {
    path: '/report_all_bonus',
    access: 'protected',
    screen: lazyScreen(() => import('./reports/bonuses-screen'), 'BonusesScreen'),
  },
  {
    path: '/report_bonus_10',
    access: 'protected',
    screen: lazyScreen(() => import('./reports/friends-screen'), 'FriendsScreen'),
  },
  {
    path: '/report_mybot',
    access: 'protected',
    screen: lazyScreen(() => import('./bots/my-bots-screen'), 'MyBotsScreen'),
  },
  {
    path: '/report_allbot',
    access: 'protected',
    screen: lazyScreen(() => import('./bots/all-bots-screen'), 'AllBotsScreen'),
  },
] satisfies DomainRoute[];
