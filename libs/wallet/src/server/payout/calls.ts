import { handle, handleOnce, type Handler, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin, withdrawalReviewOf } from '@krapao/member/server';
import { readSettings } from '@krapao/settings';
import { and, eq } from 'drizzle-orm';
import {
  ACCOUNT_TYPES,
  getWithdrawal,
  getWithdrawalTerms,
  payoutErrors,
  quoteWithdrawal,
  walletErrors,
  withdraw,
} from '../../contract';
import { requireCard } from '../card/find-card';
import { readTransactions } from '../history/read-transactions';
import { type Beneficiary, openBeneficiary } from '../payout-account/beneficiary';
import { accountsOf, viewAccount } from '../payout-account/read-accounts';
import { payouts } from '../schema';
import { walletSettings } from '../settings';
import { askAboutPayout, startPayout } from './follow-payout';
import { NOTIFICATION_PATH, type PayoutGateway } from './gateway';
import { isInReview, openWithdrawal } from './open-payout';
import { planWithdrawal } from './plan-withdrawal';

export function requireGateway(gateway: PayoutGateway, type: Beneficiary['type']): void {
  if (!gateway.paysTo(type)) throw payoutErrors.refusal('payout_unavailable');
}

export function withdrawalCalls(keys: Keys, gateway: PayoutGateway): Handler[] {
  return [
    handle(getWithdrawalTerms, async ({ db }) => {
      const { withdrawalMinimum, withdrawalFee } = await readSettings(db, walletSettings);
      const accountTypes = ACCOUNT_TYPES.filter((type) => gateway.paysTo(type));
      return { minimumSatang: withdrawalMinimum, feeSatang: withdrawalFee, accountTypes };
    }),
    handle(quoteWithdrawal, async ({ db, caller: { memberId }, input }) => {
      requireGateway(gateway, 'bank');
      const plan = await planWithdrawal(db, { ...input, memberId });
      const account = viewAccount(keys, plan.account, await accountsOf(db, memberId), db.now());
      requireGateway(gateway, account.type);
      const review = await db.transaction((tx) =>
        withdrawalReviewOf(tx, memberId, plan.amount + plan.fee),
      );
      return {
        account,
        amountSatang: plan.amount,
        feeSatang: plan.fee,
        closing: input.closing,
        heldUntil: review?.toISOString(),
      };
    }),
    handleOnce(withdraw, {
      prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
      async commit(tx, { caller: { memberId }, input }) {
        requireGateway(gateway, 'bank');
        const { id, beneficiary } = await openWithdrawal(tx, keys, { ...input, memberId });
        // Only now is the account locked against an edit. A refusal takes the hold back with it.
        requireGateway(gateway, openBeneficiary(keys, beneficiary).type);
        await startPayout(tx, id);
        return { transactionId: id };
      },
    }),
    handle(getWithdrawal, async ({ db, caller: { memberId }, input: { transactionId } }) => {
      const [payout] = await db
        .select()
        .from(payouts)
        .where(and(eq(payouts.id, transactionId), eq(payouts.memberId, memberId)));
      const card = payout && (await requireCard(db, memberId));
      const page =
        card && (await readTransactions(db, card.accountId, { transactionId, limit: 1 }));
      if (!payout || !page?.items[0]) throw walletErrors.refusal('transaction_not_found');
      const heldUntil = isInReview(payout, db.now()) ? payout.heldUntil?.toISOString() : undefined;
      return {
        ...page.items[0],
        closing: payout.closing,
        totalSatang: payout.amount + payout.fee,
        heldUntil,
      };
    }),
  ];
}

/** A notification only prompts an inquiry, so neither its order nor its other fields matter. */
export function notificationRoute(gateway: PayoutGateway): ServerModule['routes'] {
  return (app, { db }) => {
    app.post(NOTIFICATION_PATH, async ({ body }, reply) => {
      const requestId = await gateway.readNotification(body);
      if (!requestId) return reply.status(400).send();
      const [payout] = await db
        .select({ id: payouts.id })
        .from(payouts)
        .where(eq(payouts.requestId, requestId));
      if (payout) await db.transaction((tx) => askAboutPayout(tx, payout.id));
      return reply.send();
    });
  };
}
