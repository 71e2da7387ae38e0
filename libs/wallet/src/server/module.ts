import type { Platform } from '@krapao/http';
import type { ModuleWithPayments, Payments } from '@krapao/payments/server';
import { ACCOUNT_PICTURE } from '../contract';
import { cardCalls, type IsUnderReview } from './card/calls';
import { skipClosedCardWaits } from './card/closing';
import { walletDemo } from './demo';
import { cardFinder } from './find-members';
import { historyCalls } from './history/calls';
import { notebookCalls } from './notebook/calls';
import { createWalletOtp, otpCall } from './otp';
import { BENEFICIARY_PURPOSE } from './payout-account/beneficiary';
import { payoutAccountCalls } from './payout-account/calls';
import { skipAccountWaits } from './payout-account/judge-account';
import { reviewCalls } from './payout-account/review';
import { sortApprovals } from './payout-account/sort-approvals';
import { twoC2pPayouts } from './payout/2c2p-payouts';
import { auditPayouts } from './payout/audit';
import { payoutBook } from './payout/book';
import { notificationRoute, withdrawalCalls } from './payout/calls';
import { finalPayoutCalls } from './payout/final-payout';
import { payoutFollower, payoutWorkers } from './payout/follow-payout';
import { stuckPayoutCalls } from './payout/stuck-payouts';
import { walletPersonalData } from './personal-data';
import { batchCalls } from './printed-card/batches';
import { cardPinCalls } from './printed-card/card-pin';
import { linkCalls } from './printed-card/link-card';
import { reportCalls, statementFile } from './report/calls';
import { auditShares } from './requests/audit';
import { type FindScan, requestCalls } from './requests/calls';
import { walletRules, walletSettings } from './settings';
import { staffQueues } from './staff-queues';
import { topUpCalls } from './top-up/calls';
import { topUpSeller } from './top-up/top-up';
import { transferCalls } from './transfer/calls';

export function walletModule(
  platform: Platform,
  payments: Payments,
  isUnderReview?: IsUnderReview,
  findScan?: FindScan,
): ModuleWithPayments {
  const { keys } = platform;
  const otp = createWalletOtp(platform);
  const gateway = twoC2pPayouts(platform);
  const follow = payoutFollower(keys, gateway);
  const statement = statementFile(keys);
  return {
    name: 'wallet',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      otpCall(platform, otp),
      ...cardCalls(keys, isUnderReview),
      ...cardPinCalls(keys, otp),
      ...linkCalls(keys, otp),
      ...batchCalls(keys),
      ...topUpCalls(payments),
      ...transferCalls(keys),
      ...requestCalls(keys, findScan),
      ...notebookCalls,
      ...historyCalls,
      ...reportCalls(statement),
      ...payoutAccountCalls(keys, otp),
      ...reviewCalls(keys),
      ...withdrawalCalls(keys, gateway),
      ...stuckPayoutCalls(keys, follow),
      ...finalPayoutCalls(keys, gateway),
    ],
    routes: notificationRoute(gateway),
    downloads: [statement],
    workers: payoutWorkers(follow),
    extensions: [cardFinder, ...staffQueues],
    sellers: [topUpSeller],
    uploads: [ACCOUNT_PICTURE],
    upgrade: (db) => sortApprovals(db, keys),
    async skipWaits(db) {
      await skipAccountWaits(db);
      await skipClosedCardWaits(db);
    },
    books: [payoutBook(gateway)],
    settings: Object.values(walletSettings),
    settingRules: walletRules,
    sealed: {
      'wallet.payout_accounts.beneficiary': BENEFICIARY_PURPOSE,
      'wallet.payouts.beneficiary': BENEFICIARY_PURPOSE,
    },
    personalData: walletPersonalData(keys),
    demo: walletDemo(keys, payments),
    audit: async (db) => [...(await auditPayouts(db)), ...(await auditShares(db))],
  };
}
