import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/ai/join_corporate',
    access: 'public',
    screen: lazyScreen(() => import('./join/join-screen'), 'JoinCorporateScreen'),
  },
  {
    path: '/school',
    access: 'public',
    screen: lazyScreen(() => import('./join/join-screen'), 'JoinSchoolScreen'),
  },
  {
    path: '/ai/corporate',
    access: 'protected',
    screen: lazyScreen(() => import('./corporate-screen'), 'CorporateScreen'),
  },
  {
    path: '/checkin_checkout',
    access: 'protected',
    screen: lazyScreen(() => import('./attendance/attendance-screen'), 'AttendanceScreen'),
  },
] satisfies DomainRoute[];
