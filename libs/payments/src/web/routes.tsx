import { lazyScreen, type DomainRoute } from '@krapao/frame';

const chooser = lazyScreen(() => import('./choose/chooser-screen'), 'ChooserScreen');
const waiting = lazyScreen(() => import('./wait/waiting-screen'), 'WaitingScreen');

export const routes = [
  { path: '/sof', access: 'public', screen: chooser },
  { path: '/credit_sof', access: 'protected', screen: chooser },
  {
    path: '/scan_sof',
    access: 'protected',
    screen: lazyScreen(() => import('./choose/pick-screen'), 'PickScreen'),
  },
  { path: '/payment', access: 'public', screen: waiting },
  { path: '/scb_easy_app', access: 'public', screen: waiting },
  { path: '/scb_wechat_pay', access: 'public', screen: waiting },
  {
    path: '/slip',
    access: 'public',
    withoutLine: true,
    screen: lazyScreen(() => import('./slip/slip-screen'), 'SlipScreen'),
  },
] satisfies DomainRoute[];
