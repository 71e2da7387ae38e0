import { lazyScreen, type DomainRoute } from '@krapao/frame';

export const routes = [
  {
    path: '/scan_qr',
    access: 'protected',
    screen: lazyScreen(() => import('./scan/scan-screen'), 'ScanScreen'),
  },
  {
    path: '/scan_qr_confirm',
    access: 'protected',
    screen: lazyScreen(() => import('./pay/confirm-screen'), 'ConfirmScreen'),
  },
  {
    path: '/scan_with_point',
    access: 'public',
    screen: lazyScreen(() => import('./pay/printed-qr-screen'), 'PrintedQrScreen'),
  },
  {
    path: '/report_mypos',
    access: 'protected',
    screen: lazyScreen(() => import('./stores/stores-screen'), 'StoresScreen'),
  },
  {
    path: '/report_mypos_detail',
    access: 'protected',
    screen: lazyScreen(() => import('./dashboard/store-screen'), 'StoreScreen'),
  },
  {
    path: '/store_poster',
    access: 'protected',
    screen: lazyScreen(() => import('./poster/poster-screen'), 'PosterScreen'),
  },
  {
    path: '/cashier',
    access: 'protected',
    screen: lazyScreen(() => import('./counter/cashier-screen'), 'CashierScreen'),
  },
  {
    path: '/member_qr',
    access: 'protected',
    screen: lazyScreen(() => import('./points/member-qr-screen'), 'MemberQrScreen'),
  },
  {
    path: '/claim_points',
    access: 'public',
    screen: lazyScreen(() => import('./points/claim-screen'), 'ClaimScreen'),
  },
  {
    path: '/stores',
    access: 'public',
    screen: lazyScreen(() => import('./directory/directory-screen'), 'DirectoryScreen'),
  },
] satisfies DomainRoute[];
