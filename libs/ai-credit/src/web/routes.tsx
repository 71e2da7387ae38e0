import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/add_credit',
    access: 'protected',
    screen: lazyScreen(() => import('./credit/credit-screen'), 'CreditScreen'),
  },
  {
    path: '/credit_confirm',
    access: 'protected',
    screen: lazyScreen(() => import('./buy/confirm-screen'), 'ConfirmScreen'),
  },
  {
    path: '/ai/convert_point',
    access: 'protected',
    screen: lazyScreen(() => import('./buy/convert-screen'), 'ConvertScreen'),
  },
  {
    path: '/ai/setting/bonus_ai_credit',
    access: 'protected',
    screen: lazyScreen(() => import('./credit/welcome-screen'), 'WelcomeScreen'),
  },
  {
    path: '/ai/upgrade_{product}_pro',
    access: 'protected',
    screen: lazyScreen(() => import('./pro/upgrade-screen'), 'UpgradeScreen'),
  },
  {
    path: '/ai/code_{product}_pro',
    access: 'protected',
    screen: lazyScreen(() => import('./pro/code-screen'), 'CodeScreen'),
  },
] satisfies DomainRoute[];
