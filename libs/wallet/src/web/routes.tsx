import { lazyScreen, type DomainRoute } from '@krapao/frame';

const screens = {
  '/gcard': lazyScreen(() => import('./card/card-screen'), 'CardScreen'),
  '/transfer': lazyScreen(() => import('./transfer/transfer-screen'), 'TransferScreen'),
  '/transfer_confirm': lazyScreen(() => import('./transfer/confirm-screen'), 'ConfirmScreen'),
  '/card_history': lazyScreen(() => import('./history/history-screen'), 'HistoryScreen'),
  '/card_history_detail': lazyScreen(() => import('./history/detail-screen'), 'DetailScreen'),
  '/card_report': lazyScreen(() => import('./report/report-screen'), 'ReportScreen'),
  '/card_report_detail': lazyScreen(() => import('./report/statement-screen'), 'StatementScreen'),
  '/deposit': lazyScreen(() => import('./top-up/top-up-screen'), 'TopUpScreen'),
  '/deposit_with_point': lazyScreen(() => import('./top-up/points-screen'), 'PointsTopUpScreen'),
  '/deposit_confirm': lazyScreen(() => import('./top-up/confirm-screen'), 'TopUpConfirmScreen'),
  '/payout': lazyScreen(() => import('./payout/payout-screen'), 'PayoutScreen'),
  '/payout_confirm': lazyScreen(() => import('./payout/confirm-screen'), 'PayoutConfirmScreen'),
  '/payout/bill': lazyScreen(() => import('./payout/bill-screen'), 'BillScreen'),
  '/bank_account': lazyScreen(() => import('./accounts/accounts-screen'), 'AccountsScreen'),
  '/bank_account_detail': lazyScreen(() => import('./accounts/account-screen'), 'AccountScreen'),
  '/add_bank_account': lazyScreen(
    () => import('./accounts/add-account-screen'),
    'AddAccountScreen',
  ),
  '/edit_bank_account': lazyScreen(
    () => import('./accounts/edit-account-screen'),
    'EditAccountScreen',
  ),
  '/book_account': lazyScreen(() => import('./notebook/notebook-screen'), 'NotebookScreen'),
  '/add_book_account': lazyScreen(
    () => import('./notebook/add-receiver-screen'),
    'AddReceiverScreen',
  ),
  '/link-card': lazyScreen(() => import('./printed-card/link-screen'), 'LinkScreen'),
  '/change_password_atm': lazyScreen(
    () => import('./printed-card/card-pin-screen'),
    'CardPinScreen',
  ),
};

export const routes = Object.entries(screens).map(([path, screen]): DomainRoute => ({
  path,
  screen,
  access: 'protected',
}));
