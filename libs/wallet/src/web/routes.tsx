import { lazyScreen, type DomainRoute } from '@krapao/frame';

const screens = [
  { path: '/gcard', screen: lazyScreen(() => import('./card/card-screen'), 'CardScreen') },
  {
    path: '/transfer',
    screen: lazyScreen(() => import('./transfer/transfer-screen'), 'TransferScreen'),
  },
  {
    path: '/transfer_confirm',
    screen: lazyScreen(() => import('./transfer/confirm-screen'), 'ConfirmScreen'),
  },
  {
    path: '/request',
    screen: lazyScreen(() => import('./request/request-screen'), 'RequestScreen'),
  },
  {
    path: '/card_history',
    screen: lazyScreen(() => import('./history/history-screen'), 'HistoryScreen'),
  },
  {
    path: '/card_history_detail',
    screen: lazyScreen(() => import('./history/detail-screen'), 'DetailScreen'),
  },
  {
    path: '/card_report',
    screen: lazyScreen(() => import('./report/report-screen'), 'ReportScreen'),
  },
  {
    path: '/card_report_detail',
    screen: lazyScreen(() => import('./report/statement-screen'), 'StatementScreen'),
  },
  { path: '/deposit', screen: lazyScreen(() => import('./top-up/top-up-screen'), 'TopUpScreen') },
  {
    path: '/deposit_with_point',
    screen: lazyScreen(() => import('./top-up/points-screen'), 'PointsTopUpScreen'),
  },
  {
    path: '/deposit_confirm',
    screen: lazyScreen(() => import('./top-up/confirm-screen'), 'TopUpConfirmScreen'),
  },
  { path: '/payout', screen: lazyScreen(() => import('./payout/payout-screen'), 'PayoutScreen') },
  {
    path: '/payout_confirm',
    screen: lazyScreen(() => import('./payout/confirm-screen'), 'PayoutConfirmScreen'),
  },
  { path: '/payout/bill', screen: lazyScreen(() => import('./payout/bill-screen'), 'BillScreen') },
  {
    path: '/bank_account',
    screen: lazyScreen(() => import('./accounts/accounts-screen'), 'AccountsScreen'),
  },
  {
    path: '/bank_account_detail',
    screen: lazyScreen(() => import('./accounts/account-screen'), 'AccountScreen'),
  },
  {
    path: '/add_bank_account',
    screen: lazyScreen(() => import('./accounts/add-account-screen'), 'AddAccountScreen'),
  },
  {
    path: '/edit_bank_account',
    screen: lazyScreen(() => import('./accounts/edit-account-screen'), 'EditAccountScreen'),
  },
  {
    path: '/book_account',
    screen: lazyScreen(() => import('./notebook/notebook-screen'), 'NotebookScreen'),
  },
  {
    path: '/add_book_account',
    screen: lazyScreen(() => import('./notebook/add-receiver-screen'), 'AddReceiverScreen'),
  },
  {
    path: '/link-card',
    screen: lazyScreen(() => import('./printed-card/link-screen'), 'LinkScreen'),
  },
  {
    path: '/change_password_atm',
    screen: lazyScreen(() => import('./printed-card/card-pin-screen'), 'CardPinScreen'),
  },
] satisfies Omit<DomainRoute, 'access'>[];

export const routes = screens.map((route) => ({ ...route, access: 'protected' as const }));
