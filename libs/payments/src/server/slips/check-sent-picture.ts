import type { Db } from '@krapao/db';
import { countAgainstLimit } from '@krapao/http';
import type { Library } from '@krapao/media/server';
import { type AppLink, Refusal } from '@krapao/protocol';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, desc, eq, gt, inArray } from 'drizzle-orm';
import { BANK_SLIP } from '../../contract/slips';
import { paymentErrors } from '../../contract';
import { SOURCES, takesSlip } from '../../contract/sources';
import type { Context } from '../context';
import { requirePayment } from '../payment/rows';
import { stepOf } from '../payment/view';
import { orUnavailable } from '../providers/gateway';
import { type Payment, payments } from '../schema';
import { SLIP_LIMIT, submitSlip } from './submit-slip';

const MOST_TRIED = 3;
const OF_ANOTHER_PAYMENT = ['slip_other_payment', 'slip_wrong_amount', 'slip_used'] as const;

/** A picture that a member sent outside the app, without saying what it is for. */
export interface SentPicture {
  memberId: string;
  /** Names the picture, so that checking it again stores it once. */
  key: string;
  /** Called only if a payment waits. */
  read(): Promise<Buffer>;
}

export interface SlipOutcome {
  /** `review`: finance will read it. */
  outcome: 'paid' | 'review' | 'used' | 'mismatch' | 'unconfirmed';
  route: AppLink;
}

/** One that timed out counts for a day, since its money may have come late. */
function awaitingSlips(db: Db, memberId: string): Promise<Payment[]> {
  return db
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.memberId, memberId),
        inArray(payments.status, ['waiting', 'timeout']),
        inArray(payments.source, SOURCES.filter(takesSlip)),
        gt(payments.openedAt, addMs(db.now(), -DAY_MS)),
      ),
    )
    .orderBy(desc(payments.openedAt))
    .limit(MOST_TRIED);
}

function outcomeOfFailure(error: unknown): SlipOutcome['outcome'] {
  if (paymentErrors.is(error, 'slip_used')) return 'used';
  if (paymentErrors.is(error, ...OF_ANOTHER_PAYMENT, 'slip_wrong_payee')) return 'mismatch';
  if (error instanceof Refusal) return 'unconfirmed';
  throw error;
}

/** Checks it as a slip against each waiting payment, newest first. Undefined if none waits. */
export async function checkSentPicture(
  db: Db,
  context: Context,
  library: Library,
  { memberId, key, read }: SentPicture,
): Promise<SlipOutcome | undefined> {
  let picture: Buffer | undefined;
  let first: SlipOutcome | undefined;
  for (const payment of await awaitingSlips(db, memberId)) {
    try {
      await countAgainstLimit(db, memberId, SLIP_LIMIT);
      picture ??= await read();
      const file = await library.save(db, {
        purpose: BANK_SLIP,
        memberId,
        key: `${key} ${payment.id}`,
        source: [picture],
      });
      await orUnavailable(submitSlip(db, context, library, payment, file.id));
      const { status, route } = stepOf(context, await requirePayment(db, payment.id));
      return { outcome: status === 'completed' ? 'paid' : 'review', route };
    } catch (error) {
      first ??= { outcome: outcomeOfFailure(error), route: `/slip?id=${payment.id}` };
      if (!paymentErrors.is(error, ...OF_ANOTHER_PAYMENT)) break;
    }
  }
  return first;
}
