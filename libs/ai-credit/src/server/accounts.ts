import type { Queryable, Tx } from '@krapao/db';
import {
  type Account,
  accountsView,
  type Clearance,
  commonAccounts,
  lockAccounts,
  openAccount,
  post,
  type Reason,
  systemAccount,
} from '@krapao/ledger';
import { and, eq } from 'drizzle-orm';
import { accountNames, reasons } from './ledger-terms';
import { proUntil } from './pro/plan';
import { t } from './texts';

/** `pro` holds the credit that expires with the plan. */
const NAMES = { wallet: commonAccounts.wallet, pro: accountNames.pro };
type Name = keyof typeof NAMES;

export async function creditAccounts(
  db: Queryable,
  memberId: string,
): Promise<Partial<Record<Name, Account>>> {
  const owned = await db
    .select()
    .from(accountsView)
    .where(and(eq(accountsView.ownerId, memberId), eq(accountsView.asset, 'credit')));
  return Object.fromEntries(
    owned.map((row) => [row.name, { ...row, available: row.balance - row.held }]),
  );
}

/** Those that can pay now, with what would expire first. */
export async function usableAccounts(db: Queryable, memberId: string): Promise<Account[]> {
  const { pro, wallet } = await creditAccounts(db, memberId);
  return [(await proUntil(db, memberId)) ? pro : undefined, wallet].flatMap(
    (account) => account ?? [],
  );
}

/** The port of `ai-tools`. */
export const ownCreditSource = {
  name: t('ownCredit'),
  accounts: async (db: Queryable, memberId: string): Promise<number[]> =>
    (await usableAccounts(db, memberId)).map(({ id }) => id),
};

export async function lockCredit(tx: Tx, memberId: string, name: Name): Promise<Account> {
  const [account] = await lockAccounts(tx, [
    await openAccount(tx, { ownerId: memberId, asset: 'credit', name: NAMES[name] }),
  ]);
  return account;
}

export async function grant(
  tx: Tx,
  to: Account,
  amount: number,
  reason: Reason,
  source?: string,
): Promise<void> {
  const from = await systemAccount(tx, 'credit', accountNames['credit-issued']);
  if (amount > 0) await post(tx, { reason, source, moves: [{ from, to: to.id, amount }] });
}

/** The port of `loyalty`, for credit that a member got as a reward. */
export async function giveCredit(
  tx: Tx,
  memberId: string,
  hundredths: number,
  source: string,
): Promise<void> {
  await grant(
    tx,
    await lockCredit(tx, memberId, 'wallet'),
    hundredths,
    reasons.credit_bought,
    source,
  );
}

/** Takes away all that is not on hold. */
export async function forfeit(
  tx: Tx,
  { id, available: amount }: Account,
  reason: Reason,
  clearance: Clearance,
): Promise<void> {
  const to = await systemAccount(tx, 'credit', accountNames['credit-forfeited']);
  if (amount > 0) await post(tx, { reason, clearance, moves: [{ from: id, to, amount }] });
}
