import type { Queryable, Tx } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, gt, lte } from 'drizzle-orm';
import { payments } from '../schema';
import { bankCardSettings } from '../settings';
import { bankCardMoney } from './schema';

/**
 * A bank can take a card payment back weeks later, so until `freeAt` that money may be spent but
 * not transferred or withdrawn. Whoever reads or changes it holds the card's ledger lock.
 */
export interface BankCardMoney {
  satang: number;
  /** When the last of it is free. Null when there is none. */
  freeAt: Date | null;
}

export const NO_BANK_CARD_MONEY: BankCardMoney = { satang: 0, freeAt: null };

const lotsOf = (db: Queryable, accountId: number): Promise<(typeof bankCardMoney.$inferSelect)[]> =>
  db
    .select()
    .from(bankCardMoney)
    .where(and(eq(bankCardMoney.accountId, accountId), gt(bankCardMoney.freeAt, db.now())))
    .orderBy(bankCardMoney.freeAt);

export async function readBankCardMoney(db: Queryable, accountId: number): Promise<BankCardMoney> {
  const lots = await lotsOf(db, accountId);
  const satang = lots.reduce((sum, lot) => sum + lot.satang, 0);
  return { satang, freeAt: lots.at(-1)?.freeAt ?? null };
}

/** In satang, for those of these accounts that have any. */
export async function bankCardMoneyOn(
  db: Queryable,
  accountIds: number[],
): Promise<Map<number, number>> {
  const rows = await db.query<{ id: number; satang: number }>(
    `select account_id as id, sum(satang)::bigint as satang from payments.bank_card_money
      where account_id = any($1) and free_at > $2 group by account_id`,
    [accountIds, db.now()],
  );
  return new Map(rows.map(({ id, satang }) => [id, satang]));
}

export async function freshBankCardMoney(db: Queryable, satang: number): Promise<BankCardMoney> {
  const days = await readSetting(db, bankCardSettings.holdDays);
  return { satang, freeAt: addMs(db.now(), days * DAY_MS) };
}

export async function addBankCardMoney(
  tx: Tx,
  accountId: number,
  { satang, freeAt }: BankCardMoney,
): Promise<void> {
  if (satang > 0 && freeAt) await tx.insert(bankCardMoney).values({ accountId, satang, freeAt });
}

/** It is spent before any other money, oldest first. Gives how much of `satang` it made up. */
export async function takeBankCardMoney(
  tx: Tx,
  accountId: number,
  satang: number,
): Promise<BankCardMoney> {
  let taken = NO_BANK_CARD_MONEY;
  for (const lot of await lotsOf(tx, accountId)) {
    const part = Math.min(lot.satang, satang - taken.satang);
    if (part <= 0) break;
    const row = eq(bankCardMoney.id, lot.id);
    if (part === lot.satang) await tx.delete(bankCardMoney).where(row);
    else
      await tx
        .update(bankCardMoney)
        .set({ satang: lot.satang - part })
        .where(row);
    taken = { satang: taken.satang + part, freeAt: lot.freeAt };
  }
  return taken;
}

/**
 * Before the operator takes `satang` from a locked card. Free money goes first, and what only
 * bank-card money can cover keeps its date on the card `to`.
 */
export async function passOnBankCardMoney(
  tx: Tx,
  { from, to, satang }: { from: number; to?: number; satang: number },
): Promise<void> {
  const waiting = (await readBankCardMoney(tx, from)).satang;
  if (waiting === 0) return;
  const free = Math.max(0, (await readAccount(tx, from)).available - waiting);
  const taken = await takeBankCardMoney(tx, from, satang - free);
  if (to !== undefined) await addBankCardMoney(tx, to, taken);
}

export async function pruneBankCardMoney(db: Queryable): Promise<void> {
  await db.delete(bankCardMoney).where(lte(bankCardMoney.freeAt, db.now()));
}

export async function freeAllBankCardMoney(db: Queryable): Promise<void> {
  await db.delete(bankCardMoney);
  await db
    .update(payments)
    .set({ bankCardFreeAt: db.now() })
    .where(gt(payments.bankCardFreeAt, db.now()));
}
