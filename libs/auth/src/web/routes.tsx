import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/login',
    access: 'public',
    screen: lazyScreen(() => import('./login/login-screen'), 'LoginScreen'),
  },
  {
    path: '/register_main',
    access: 'public',
    screen: lazyScreen(() => import('./register/choice-screen'), 'ChoiceScreen'),
  },
  {
    path: '/register_thai',
    access: 'public',
    screen: lazyScreen(() => import('./register/register-screen'), 'CitizenScreen'),
  },
  {
    path: '/register_national',
    access: 'public',
    screen: lazyScreen(() => import('./register/register-screen'), 'ForeignerScreen'),
  },
  {
    path: '/forget_password',
    access: 'public',
    screen: lazyScreen(() => import('./pin-reset/forgot-screen'), 'ForgotScreen'),
  },
  {
    path: '/change_pin',
    access: 'protected',
    screen: lazyScreen(() => import('./pin-reset/change-pin-screen'), 'ChangePinScreen'),
  },
  {
    path: '/change_password',
    access: 'protected',
    screen: lazyScreen(() => import('./password/password-screen'), 'PasswordScreen'),
  },
  {
    path: '/lock_user',
    access: 'public',
    screen: lazyScreen(() => import('./standing/lock-screen'), 'LockScreen'),
  },
  {
    path: '/terminate',
    access: 'public',
    screen: lazyScreen(() => import('./standing/terminate-screen'), 'TerminateScreen'),
  },
] satisfies DomainRoute[];
