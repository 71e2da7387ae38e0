import type { Db, Tx } from '@krapao/db';
import { heldSince } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { addMs, DAY_MS, MINUTE_MS } from '@krapao/thai';
import { and, eq, inArray } from 'drizzle-orm';
import type { CardRefunds, PaidInvoice, RefundAnswer } from '../providers/2c2p/refund';
import { unlessDown } from '../providers/gateway';
import { receipts } from '../schema';
import { cardRefundJob } from './give-back';
import { identifyRefund } from './identify-refund';
import { handToFinance, markRefunded, moveReturn } from './move-return';
import { returns } from './schema';

type Return = typeof returns.$inferSelect;

/** How long it waits before finance gets it. */
const UNSETTLED_MS = 3 * DAY_MS;
const UNANSWERED_MS = 10 * MINUTE_MS;
const PENDING_MS = 14 * DAY_MS;

const FOLLOWED: Return['status'][] = ['due', 'sending', 'unknown'];
const NO_ANSWER: RefundAnswer = { verdict: 'unknown' };

/** Runs `work` only if nobody has moved the return since it was read, with its twins locked too. */
function whileUnchanged<Result>(
  db: Db,
  owed: Return,
  work: (tx: Tx, twins: Return[]) => Promise<Result>,
): Promise<Result | undefined> {
  return db.transaction(async (tx) => {
    const alike = await tx
      .select()
      .from(returns)
      .where(
        and(
          eq(returns.chargeReference, owed.chargeReference ?? ''),
          eq(returns.amountSatang, owed.amountSatang),
        ),
      )
      .orderBy(returns.id)
      .for('no key update');
    const current = alike.find(({ id }) => id === owed.id);
    if (current?.status !== owed.status || current.refusals !== owed.refusals) return undefined;
    const twins = alike.filter(({ id }) => id !== owed.id);
    return work(tx, twins);
  });
}

/** What may have been paid takes two people to pay again. */
const giveUp = (tx: Tx, owed: Return): Promise<void> =>
  handToFinance(tx, owed, owed.sentAt ? 'unknown' : 'manual');

async function apply(tx: Tx, owed: Return, { verdict, proof }: RefundAnswer): Promise<unknown> {
  if (verdict === 'done') return markRefunded(tx, owed, proof);
  if (verdict === 'refused') return handToFinance(tx, owed, 'refused');
  // This also takes it out of finance's queue, where it could be paid a second time.
  if (verdict === 'pending' && !owed.acceptedAt)
    return moveReturn(tx, owed.id, [owed.status], { status: 'sending', acceptedAt: tx.now() });
  const patienceMs = owed.acceptedAt ? PENDING_MS : UNANSWERED_MS;
  const isOverdue = addMs(owed.changedAt, patienceMs) <= tx.now();
  return owed.status === 'sending' && isOverdue && handToFinance(tx, owed, 'unknown');
}

async function ask(db: Db, provider: CardRefunds, owed: Return, paid: PaidInvoice): Promise<void> {
  const listed = (await unlessDown(provider.refundsOf(paid))) ?? [];
  await whileUnchanged(db, owed, (tx, twins) =>
    apply(tx, owed, identifyRefund(owed, twins, listed)),
  );
}

/** One that the backup has as unsent may have left since, so it counts as sent. */
async function askAfterRestore(
  db: Db,
  provider: CardRefunds,
  owed: Return,
  paid: PaidInvoice,
): Promise<void> {
  if (!owed.sentAt)
    await db.transaction((tx) => moveReturn(tx, owed.id, ['due'], { sentAt: tx.now() }));
  await ask(db, provider, owed, paid);
}

/** Gives the return as `sending`, if its turn has come. */
async function claim(
  db: Db,
  provider: CardRefunds,
  owed: Return,
  paid: PaidInvoice,
): Promise<Return | undefined> {
  const { verdict } = (await unlessDown(provider.settlementOf(paid))) ?? NO_ANSWER;
  return whileUnchanged(db, owed, async (tx, twins) => {
    // Two of one amount could not be told apart in 2C2P's list.
    const isTwinOut = twins.some(({ status, sentAt }) => status !== 'done' && sentAt);
    if (verdict === 'done' && !isTwinOut) {
      const sent = { status: 'sending', sentAt: tx.now(), acceptedAt: null } as const;
      return moveReturn(tx, owed.id, ['due'], sent);
    }
    // A payment that was voided has gone back to the cardholder already.
    if (verdict === 'refused') await handToFinance(tx, owed, 'unknown');
    else if (addMs(owed.changedAt, UNSETTLED_MS) <= tx.now()) await giveUp(tx, owed);
    return undefined;
  });
}

async function send(db: Db, provider: CardRefunds, due: Return, paid: PaidInvoice): Promise<void> {
  const owed = await claim(db, provider, due, paid);
  if (!owed) return;
  const key = `${paid.invoiceNo}R${owed.id}N${owed.refusals}`;
  const answer =
    (await unlessDown(provider.refund(paid.invoiceNo, owed.amountSatang, key))) ?? NO_ANSWER;
  // A no to a repeat says nothing of the request before it.
  const saysNothing = answer.verdict === 'unknown' || (answer.verdict === 'refused' && due.sentAt);
  if (saysNothing) await ask(db, provider, owed, paid);
  else await whileUnchanged(db, owed, (tx) => apply(tx, owed, answer));
}

/** Takes a refund one step on. Only `due` is ever sent, and only staff make one due again. */
export async function followCardRefund(
  db: Db,
  provider: CardRefunds | undefined,
  id: number,
): Promise<void> {
  const [found] = await db
    .select({ owed: returns, paidSatang: receipts.amountSatang })
    .from(returns)
    .innerJoin(receipts, eq(receipts.chargeReference, returns.chargeReference))
    .where(and(eq(returns.id, id), inArray(returns.status, FOLLOWED)));
  if (!found) return;
  const { owed, paidSatang } = found;
  const paid = { invoiceNo: owed.chargeReference ?? '', paidSatang };

  const restoredAt = await heldSince(db);

  if (!provider) {
    if (owed.status !== 'unknown') await db.transaction((tx) => giveUp(tx, owed));
  } else if (owed.status !== 'due') await ask(db, provider, owed, paid);
  else if (!restoredAt) await send(db, provider, owed, paid);
  else if (owed.createdAt <= restoredAt) await askAfterRestore(db, provider, owed, paid);
}

export function sweepCardRefunds(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    const open = await tx
      .select({ returnId: returns.id })
      .from(returns)
      .where(inArray(returns.status, FOLLOWED));
    for (const owed of open) await enqueue(tx, cardRefundJob, owed, { unlessWaiting: true });
  });
}
