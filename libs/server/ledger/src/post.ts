import { onlyRow, type Tx } from '@krapao/db';
import { and, desc, eq, gt } from 'drizzle-orm';
import { LedgerRefusal } from './ledger-refusal';
import { newReference } from './reference';
import { entries, type JournalDetails } from './schema';

/** The reason that marks a move as its journal's fee. */
export const FEE = 'fee';

export interface Move {
  from: number;
  to: number;
  /** Whole hundredths. A move of zero, such as a free transfer's fee, is left out. */
  amount: number;
  /** Where it differs from the journal's, as a fee's does. */
  reason?: string;
}

export interface Posting {
  reason: string;
  source?: string | null;
  details?: JournalDetails;
  moves: readonly Move[];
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

/** Posts a journal in the caller's transaction, or throws a `LedgerRefusal`. */
export function post(tx: Tx, posting: Posting): Promise<Journal> {
  return postAs(tx, posting, { reference: newReference(tx.now()) });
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
  const outcome = onlyRow(
    await tx.query<Outcome>(
      'select * from ledger.post($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)',
      [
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
      ],
    ),
  );
  if (outcome.refusal) throw new LedgerRefusal(outcome.refusal, outcome.refused_account_id);
  return { id: outcome.journal_id, reference };
}

/** Undoes a whole journal by posting its opposite. The database allows that once. */
export async function reverse(
  tx: Tx,
  journalId: number,
  posting: Omit<Posting, 'moves'>,
): Promise<Journal> {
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
  const moves = legs.map((leg) => ({ ...leg, reason: leg.reason === FEE ? FEE : undefined }));
  const identity = { reference: newReference(tx.now()), reversesId: journalId };
  return postAs(tx, { despiteFreeze: true, ...posting, moves }, identity);
}
