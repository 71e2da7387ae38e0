import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/rewards',
    access: 'protected',
    screen: lazyScreen(() => import('./rewards/rewards-screen'), 'RewardsScreen'),
  },
  {
    path: '/my_coupons',
    access: 'protected',
    screen: lazyScreen(() => import('./coupons/coupons-screen'), 'CouponsScreen'),
  },
  {
    path: '/burn_reward',
    access: 'protected',
    screen: lazyScreen(() => import('./coupons/burn-screen'), 'BurnScreen'),
  },
  {
    path: '/store_offers',
    access: 'protected',
    screen: lazyScreen(() => import('./store-offers/offers-screen'), 'OffersScreen'),
  },
] satisfies DomainRoute[];
