import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/profile',
    access: 'public',
    screen: lazyScreen(() => import('./profile/profile-screen'), 'ProfileScreen'),
  },
  {
    path: '/other',
    access: 'protected',
    screen: lazyScreen(() => import('./settings/settings-screen'), 'SettingsScreen'),
  },
  {
    path: '/security',
    access: 'protected',
    screen: lazyScreen(() => import('./security/security-screen'), 'SecurityScreen'),
  },
  {
    path: '/consents',
    access: 'protected',
    screen: lazyScreen(() => import('./consents/consents-screen'), 'ConsentsScreen'),
  },
  {
    path: '/recovery',
    access: 'public',
    screen: lazyScreen(() => import('./security/recovery-screen'), 'RecoveryScreen'),
  },
  {
    path: '/verify_email',
    access: 'protected',
    screen: lazyScreen(() => import('./email/email-screen'), 'EmailScreen'),
  },
  {
    path: '/camera_setting',
    access: 'protected',
    screen: lazyScreen(() => import('./camera/camera-screen'), 'CameraScreen'),
  },
  {
    path: '/delete_account',
    access: 'protected',
    screen: lazyScreen(() => import('./deletion/delete-screen'), 'DeleteScreen'),
  },
] satisfies DomainRoute[];
