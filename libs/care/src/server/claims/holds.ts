import { onlyRow, sumOrZero, type Queryable, type Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { lockAccounts, placeLocks, voidHold } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import { dateTimeText } from '@krapao/texts';
import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { lockCase, numberOf, subjectOf } from '../cases/rows';
import { reasons } from '../ledger-terms';
import { amountText, notice } from '../notices';
import { holds, type CaseHold, type Claim } from './schema';

export type NewHold = Pick<
  CaseHold,
  'memberId' | 'accountId' | 'asset' | 'amount' | 'worth' | 'hop' | 'viaSale' | 'lapsesAt'
>;

/** A report may reach a thousand holders, whom its reporter need not wait for. */
export const tellHoldersJob = defineJob<{ id: number }>('care.tell-holders');

const SAVE = `
  insert into care.holds (id, case_id, member_id, account_id, asset, amount, worth, hop, via_sale, lapses_at, is_told)
  select id, $1, "memberId", "accountId", asset, amount, worth, hop, "viaSale", "lapsesAt", hop = 0
  from json_to_recordset($2::text::json) as h (id bigint, "memberId" text, "accountId" bigint, asset text,
    amount bigint, worth bigint, hop int, "viaSale" boolean, "lapsesAt" timestamptz)`;

const isLiveIn = ({ caseId }: Claim): SQL | undefined =>
  and(eq(holds.caseId, caseId), isNull(holds.outcome));

/** The caller has locked their accounts. The respondent is told of the whole claim instead. */
export async function placeHolds(
  tx: Tx,
  { caseId: id }: Claim,
  wanted: readonly NewHold[],
): Promise<void> {
  if (wanted.length === 0) return;
  const ids = await placeLocks(tx, {
    reason: reasons.case_hold,
    source: subjectOf({ id }),
    locks: wanted,
  });
  await tx.query(SAVE, [
    id,
    JSON.stringify(wanted.map((hold, index) => ({ ...hold, id: ids[index] }))),
  ]);
  if (wanted.some(({ hop }) => hop > 0)) await enqueue(tx, tellHoldersJob, { id });
}

export const liveHolds = (db: Queryable, claim: Claim): Promise<CaseHold[]> =>
  db.select().from(holds).where(isLiveIn(claim)).orderBy(holds.id);

export async function heldWorth(db: Queryable, claim: Claim): Promise<number> {
  const worth = sumOrZero(holds.worth);
  return onlyRow(await db.select({ worth }).from(holds).where(isLiveIn(claim))).worth;
}

/** Locks every account that a claim can touch, at once, and gives its live holds. */
export async function lockHolds(tx: Tx, claim: Claim): Promise<CaseHold[]> {
  const live = await liveHolds(tx, claim);
  await lockAccounts(tx, [
    claim.accountId,
    claim.payerAccountId,
    ...live.map(({ accountId }) => accountId),
  ]);
  return live;
}

/** One sum for each holder and asset. */
export function byHolder<Part extends Pick<CaseHold, 'accountId' | 'amount'>>(
  some: readonly Part[],
): Part[] {
  const sums = new Map<number, Part>();
  for (const hold of some)
    sums.set(hold.accountId, {
      ...hold,
      amount: hold.amount + (sums.get(hold.accountId)?.amount ?? 0),
    });
  return [...sums.values()];
}

/** Frees holds in the ledger, under their case's lock. Whoever returns them then posts the money. */
export async function endHolds(
  tx: Tx,
  { caseId: id }: Claim,
  ending: readonly CaseHold[],
  outcome: NonNullable<CaseHold['outcome']>,
): Promise<void> {
  if (ending.length === 0) return;
  for (const hold of ending)
    await voidHold(tx, hold.id, outcome === 'lapsed' ? 'expired' : 'voided');
  await tx
    .update(holds)
    .set({ outcome, isTold: true })
    .where(sql`${holds.id} = any(${sql.param(ending.map((hold) => hold.id))})`);
  for (const { memberId, asset, amount } of byHolder(ending)) {
    const values = { number: numberOf({ id }), amount: amountText(asset, amount) };
    await notifyMember(
      tx,
      memberId,
      notice(outcome === 'returned' ? 'holdTaken' : 'holdFreed', values),
    );
  }
}

export async function tellHolders(tx: Tx, id: number): Promise<void> {
  await lockCase(tx, id);
  const untold = await tx
    .update(holds)
    .set({ isTold: true })
    .where(and(eq(holds.caseId, id), eq(holds.isTold, false)))
    .returning();
  for (const { memberId, asset, amount, lapsesAt } of byHolder(untold)) {
    const values = {
      number: numberOf({ id }),
      amount: amountText(asset, amount),
      until: dateTimeText(lapsesAt),
    };
    await notifyMember(tx, memberId, notice('heldForScam', values));
  }
}
