import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { lockMember, notifyMember } from '@krapao/member/server';
import { eq, sql } from 'drizzle-orm';
import {
  checkPayoutAccount,
  institutionOf,
  listPayoutAccounts,
  makeMainAccount,
  payoutErrors,
  removePayoutAccount,
  savePayoutAccount,
  sendAccountPicture,
} from '../../contract';
import { notice } from '../notices';
import type { WalletOtp } from '../otp';
import { payoutAccounts } from '../schema';
import { accountAmong, accountsOf, isInReview, viewAccount } from './read-accounts';
import { checkEntry, replacePicture, saveAccount } from './save-account';

export function payoutAccountCalls(keys: Keys, otp: WalletOtp): Handler[] {
  return [
    handle(listPayoutAccounts, async ({ db, caller }) => {
      const accounts = await accountsOf(db, caller.memberId);
      return accounts.map((account) => viewAccount(keys, account, accounts, db.now()));
    }),
    handle(checkPayoutAccount, async ({ db, caller, input }) => {
      await checkEntry(db, keys, caller.memberId, input);
      return {};
    }),
    handle(savePayoutAccount, async ({ db, caller, input }) => {
      const { memberId } = caller;
      await checkEntry(db, keys, memberId, input);
      await otp.verify(db, caller, 'payout_account', input);
      return db.transaction(async (tx) => {
        const saved = await saveAccount(tx, keys, memberId, input);
        const view = viewAccount(keys, saved, await accountsOf(tx, memberId), tx.now());
        const name = institutionOf(view.bankCode);
        await notifyMember(
          tx,
          memberId,
          notice('accountSaved', { name, number: view.maskedNumber }),
        );
        return view;
      });
    }),
    handle(sendAccountPicture, ({ db, caller: { memberId }, input }) =>
      db.transaction(async (tx) => {
        await lockMember(tx, memberId);
        const account = accountAmong(await accountsOf(tx, memberId), input.accountId);
        if (!isInReview(account)) throw payoutErrors.refusal('account_changed');
        const pictureId = await replacePicture(tx, memberId, account, input.pictureId);
        await tx
          .update(payoutAccounts)
          .set({ pictureId, revision: account.revision + 1 })
          .where(eq(payoutAccounts.id, account.id));
        return {};
      }),
    ),

    handle(makeMainAccount, ({ db, caller: { memberId }, input: { accountId } }) =>
      db.transaction(async (tx) => {
        await lockMember(tx, memberId);
        const { status } = accountAmong(await accountsOf(tx, memberId), accountId);
        if (status !== 'approve') throw payoutErrors.refusal('account_not_approved');
        await tx
          .update(payoutAccounts)
          .set({ chosen: sql`id = ${accountId}` })
          .where(eq(payoutAccounts.memberId, memberId));
        return {};
      }),
    ),
    handle(removePayoutAccount, ({ db, caller: { memberId }, input: { accountId } }) =>
      db.transaction(async (tx) => {
        await lockMember(tx, memberId);
        const account = accountAmong(await accountsOf(tx, memberId), accountId);
        await replacePicture(tx, memberId, account, undefined);
        await tx.delete(payoutAccounts).where(eq(payoutAccounts.id, account.id));
        return {};
      }),
    ),
  ];
}
