import type { Queryable, Tx } from '@krapao/db';
import { handle, handleOnce, PHONE_PAGE, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonReasons, lockAccounts } from '@krapao/ledger';
import { approveOutflow, verifyPin } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import {
  buy,
  claimWelcome,
  creditErrors,
  getCredit,
  getCreditAfter,
  giveUpCredit,
  listCreditEntries,
  priceOf,
} from '../contract';
import { creditAccounts, forfeit, usableAccounts } from './accounts';
import { giveWelcome } from './gifts';
import { readCredit, readCreditAfter, readHistory, sumOf } from './read-credit';
import { readPrices, sell } from './sell';

/** Credit that has lapsed goes too, though the member no longer sees it. */
async function giveUp(tx: Tx, memberId: string, agreed: number): Promise<Record<string, never>> {
  const owned = await lockAccounts(
    tx,
    Object.values(await creditAccounts(tx, memberId)).map(({ id }) => id),
  );
  if (sumOf(await usableAccounts(tx, memberId), 'available') !== agreed)
    throw creditErrors.refusal('balance_changed');
  const { clearance } = await approveOutflow(tx, {
    memberId,
    kind: 'surrender',
    debits: owned.map(({ id, asset, available }) => ({ accountId: id, asset, amount: available })),
    satang: priceOf(agreed, (await readPrices(tx)).satangPerCredit),
    to: { type: 'operator' },
  });
  for (const account of owned) await forfeit(tx, account, commonReasons.given_up, clearance);
  return {};
}

/** The port that gives what a member can spend of a corporate's credit. */
export type CorporateCredit = (db: Queryable, memberId: string) => Promise<number>;

export function creditCalls(
  keys: Keys,
  payments: Payments,
  corporateCredit?: CorporateCredit,
): Handler[] {
  return [
    handle(getCredit, async ({ db, caller }) => ({
      ...(await readCredit(db, keys, caller.memberId)),
      corporateHundredths: (await corporateCredit?.(db, caller.memberId)) ?? 0,
    })),
    handle(getCreditAfter, async ({ db, caller, input }) => ({
      availableHundredths: await readCreditAfter(db, caller.memberId, input.paymentId),
    })),
    handle(listCreditEntries, ({ db, caller, input }) =>
      readHistory(db, caller.memberId, PHONE_PAGE, input.cursor),
    ),
    handleOnce(buy, {
      async prepare({ db, caller, input: { choice, pinCode } }) {
        if (choice) await payments.verifyChoice(db, caller.memberId, { choice, pinCode });
      },
      commit: async (tx, { caller: { memberId }, input }) =>
        payments.stepOf(await sell(tx, payments, { ...input, memberId })),
    }),
    handleOnce(claimWelcome, {
      commit: async (tx, { caller }) => ({ amount: await giveWelcome(tx, keys, caller.memberId) }),
    }),
    handleOnce(giveUpCredit, {
      prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
      commit: (tx, { caller, input }) => giveUp(tx, caller.memberId, input.amountHundredths),
    }),
  ];
}
