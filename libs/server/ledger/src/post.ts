import { onlyRow, type Tx } from '@krapao/db';
import { listenersOf } from '@krapao/jobs';
import { and, desc, eq, gt } from 'drizzle-orm';
import { BY_OPERATOR, type Clearance, unclearedAccounts, UnclearedOutflow } from './clearance';
import { commonReasons } from './common-terms';
import { LedgerRefusal } from './ledger-refusal';
import { newReference } from './reference';
import { entries, type JournalDetails, journals, undoings } from './schema';
import { type Reason, requireDeclared, requireUndoneNamed } from './terms';
import { publishMovement, valueMoved } from './value-moved';

export interface Move {
  from: number;
  to: number;
  /** Whole hundredths. A move of zero, such as a free transfer's fee, is left out. */
  amount: number;
  /** Where it differs from the journal's, as a fee's does. */
  reason?: Reason;
}

export interface Posting {
  reason: Reason;
  source?: string | null;
  details?: JournalDetails;
  moves: readonly Move[];
  /** The reference of the journal that this gives back, wholly or in part. Every undoing reason needs it. */
  undoes?: string;
  /** Needed if an owned account ends up with less. */
  clearance?: Clearance;
  /** For the operator's corrections. A member's own spending never sets it. */
  despiteFreeze?: boolean;
}

export interface Journal {
  id: number;
  reference: string;
}

interface Outcome {
  journal_id: number;
  refusal: 'insufficient' | 'frozen' | 'closed' | null;
  refused_account_id: number;
}

const POST = `select * from ledger.post($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`;

/**
 * Posts nothing, and gives no row, if one of `count` further values is an owned account. They are
 * not one array, because PostgreSQL would then plan the statement again on every call.
 */
function postUnlessOwned(count: number): string {
  if (count === 0) return POST;
  const ids = Array.from({ length: count }, (_, index) => `$${index + 12}`).join(', ');
  return `${POST} where not exists (select from ledger.accounts where id in (${ids}) and owner_id is not null)`;
}

/** Posts a journal in the caller's transaction, or throws a `LedgerRefusal`. */
export async function post(tx: Tx, posting: Posting): Promise<Journal> {
  requireDeclared(posting.reason);
  requireUndoneNamed(posting.reason, posting.undoes);
  const journal = await postAs(tx, posting, { reference: newReference(tx.now()) });
  if (posting.undoes !== undefined) {
    const undone = onlyRow(
      await tx
        .select({ id: journals.id })
        .from(journals)
        .where(eq(journals.reference, posting.undoes)),
    );
    await tx.insert(undoings).values({ journalId: journal.id, undoneId: undone.id });
  }
  return journal;
}

export async function postAs(
  tx: Tx,
  posting: Posting,
  { reference, reversesId }: { reference: string; reversesId?: number },
): Promise<Journal> {
  const moves = posting.moves.filter(({ amount }) => amount !== 0);
  if (
    moves.length === 0 ||
    !moves.every(({ amount }) => Number.isSafeInteger(amount) && amount > 0)
  ) {
    throw new RangeError('A journal moves a positive whole number of hundredths.');
  }
  for (const { reason } of moves) if (reason !== undefined) requireDeclared(reason);
  const debits = moves.flatMap(({ from, to, amount }) => [
    { accountId: from, amount },
    { accountId: to, amount: -amount },
  ]);
  const uncleared = unclearedAccounts(debits, posting.clearance);
  const [outcome] = await tx.query<Outcome>(postUnlessOwned(uncleared.length), [
    reference,
    posting.reason,
    posting.source ?? null,
    JSON.stringify(posting.details ?? {}),
    tx.now(),
    moves.map(({ from }) => from),
    moves.map(({ to }) => to),
    moves.map(({ amount }) => amount),
    moves.map(({ reason }) => reason ?? posting.reason),
    posting.despiteFreeze ?? false,
    reversesId ?? null,
    ...uncleared,
  ]);
  if (!outcome) throw new UnclearedOutflow(posting.reason);
  if (outcome.refusal) throw new LedgerRefusal(outcome.refusal, outcome.refused_account_id);
  if ((await listenersOf(tx, valueMoved)).length > 0) await publishMovement(tx, outcome.journal_id);
  return { id: outcome.journal_id, reference };
}

/** Undoes a whole journal by posting its opposite, as the operator's correction. The database allows that once. */
export async function reverse(
  tx: Tx,
  journalId: number,
  posting: Omit<Posting, 'moves' | 'undoes'>,
): Promise<Journal> {
  requireDeclared(posting.reason);
  const legs = await tx
    .select({
      from: entries.accountId,
      to: entries.otherAccountId,
      amount: entries.amount,
      reason: entries.reason,
    })
    .from(entries)
    .where(and(eq(entries.journalId, journalId), gt(entries.amount, 0)))
    .orderBy(desc(entries.id));
  const { fee } = commonReasons;
  const moves = legs.map((leg) => ({ ...leg, reason: leg.reason === fee ? fee : undefined }));
  const identity = { reference: newReference(tx.now()), reversesId: journalId };
  const opposite: Posting = { despiteFreeze: true, clearance: BY_OPERATOR, ...posting, moves };
  const journal = await postAs(tx, opposite, identity);
  await tx.insert(undoings).values({ journalId: journal.id, undoneId: journalId });
  return journal;
}
