import { compiled, type Db, onlyRow, type Tx } from '@krapao/db';
import { defineEvent, publish } from '@krapao/jobs';
import { and, eq, lte, sql } from 'drizzle-orm';
import { lockAccounts } from './accounts';
import { type Clearance, clearDebits, unclearedAccounts, UnclearedOutflow } from './clearance';
import { LedgerRefusal } from './ledger-refusal';
import { type Journal, type Move, postAs } from './post';
import { newReference } from './reference';
import { accounts, holds, type JournalDetails } from './schema';
import { type Reason, requireDeclared } from './terms';

export type Hold = typeof holds.$inferSelect;

/** Tells whoever placed a hold that it ran out. */
export const holdExpired =
  defineEvent<Pick<Hold, 'id' | 'reason' | 'source'>>('ledger.hold-expired');

interface HoldRequest {
  accountId: number;
  amount: number;
  fee?: number;
  kind?: Hold['kind'];
  reason: Reason;
  /** Needed unless it is a `lock`, which can never be posted. */
  clearance?: Clearance;
  source?: string;
  details?: JournalDetails;
  /** Without it the hold stays until it is posted or voided. */
  expiresAt?: Date;
}

async function changeHeld(tx: Tx, accountId: number, change: number): Promise<void> {
  await tx
    .update(accounts)
    .set({ held: sql`held + ${change}` })
    .where(eq(accounts.id, accountId));
}

export async function placeHold(tx: Tx, { clearance, ...request }: HoldRequest): Promise<Hold> {
  requireDeclared(request.reason);
  if (request.kind !== 'lock' && unclearedAccounts([request], clearance).length > 0)
    throw new UnclearedOutflow(request.reason);
  const [account] = await lockAccounts(tx, [request.accountId]);
  if (account.status === 'closed' || (account.status === 'frozen' && request.kind !== 'lock')) {
    throw new LedgerRefusal(account.status, account.id);
  }
  if (account.available < request.amount) throw new LedgerRefusal('insufficient', account.id);
  await changeHeld(tx, account.id, request.amount);
  const { details = {} } = request;
  const reference = newReference(tx.now());
  return onlyRow(
    await tx
      .insert(holds)
      .values({ ...request, details, reference, status: 'reserved', at: tx.now() })
      .returning(),
  );
}

const readHold = compiled(['id'], (db, { id }) => db.select().from(holds).where(eq(holds.id, id)));

// In id order, as `lockAccounts` does.
const LOCK_ACCOUNTS_OF_HOLD = `
  select from ledger.accounts
  where id = any($2::bigint[] || (select account_id from ledger.holds where id = $1)) and owner_id is not null
  order by id for no key update`;

/** Locks the hold's account, with any others, and only then reads whether it is still reserved. */
async function lockHold(tx: Tx, holdId: number, otherAccountIds: number[] = []): Promise<Hold> {
  await tx.query(LOCK_ACCOUNTS_OF_HOLD, [holdId, otherAccountIds]);
  return onlyRow(await readHold(tx, { id: holdId }));
}

async function endHold(tx: Tx, hold: Hold, status: Hold['status']): Promise<void> {
  await tx.query(
    `with ended as (update ledger.holds set status = $2 where id = $1)
     update ledger.accounts set held = held - $4 where id = $3`,
    [hold.id, status, hold.accountId, hold.amount],
  );
}

/**
 * Pays out all or part of a hold, and frees the rest. A later freeze does not stop it: the money
 * was promised before, and may already have left. `alongside` are moves between the operator's own
 * accounts that belong in the same journal.
 */
export async function postHold(
  tx: Tx,
  holdId: number,
  payees: readonly Omit<Move, 'from'>[],
  alongside: readonly Move[] = [],
): Promise<Journal> {
  const hold = await lockHold(
    tx,
    holdId,
    payees.map(({ to }) => to),
  );
  if (hold.status !== 'reserved') throw new LedgerRefusal('hold_ended', hold.accountId);
  if (hold.kind === 'lock') throw new UnclearedOutflow(hold.reason);
  const drawn = [...payees, ...alongside.filter(({ from }) => from === hold.accountId)];
  if (drawn.reduce((sum, { amount }) => sum + amount, 0) > hold.amount) {
    throw new RangeError('A hold cannot pay more than it reserved.');
  }
  const { reason, source, details, reference } = hold;
  const clearance = clearDebits([hold]);
  const moves = [...payees.map((payee) => ({ ...payee, from: hold.accountId })), ...alongside];
  await endHold(tx, hold, 'posted');
  try {
    return await postAs(
      tx,
      { reason, source, details, moves, clearance, despiteFreeze: true },
      { reference },
    );
  } catch (error) {
    // A refusal leaves the transaction usable, so it must also leave the hold as it was.
    if (error instanceof LedgerRefusal) {
      await tx.update(holds).set({ status: 'reserved' }).where(eq(holds.id, hold.id));
      await changeHeld(tx, hold.accountId, hold.amount);
    }
    throw error;
  }
}

/** Frees a hold. Gives false if it had already ended. */
export async function voidHold(
  tx: Tx,
  holdId: number,
  status: 'voided' | 'expired' = 'voided',
): Promise<boolean> {
  const hold = await lockHold(tx, holdId);
  if (hold.status !== 'reserved') return false;
  await endHold(tx, hold, status);
  return true;
}

export async function expireHolds(db: Db): Promise<void> {
  const due = await db
    .select({ id: holds.id, reason: holds.reason, source: holds.source })
    .from(holds)
    .where(and(eq(holds.status, 'reserved'), lte(holds.expiresAt, db.now())))
    .limit(5000);
  for (const hold of due) {
    await db.transaction(async (tx) => {
      if (await voidHold(tx, hold.id, 'expired')) await publish(tx, holdExpired, hold);
    });
  }
}
