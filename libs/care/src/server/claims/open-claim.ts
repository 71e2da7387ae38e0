import type { Queryable, Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { readSettings } from '@krapao/settings';
import { dateTimeText } from '@krapao/texts';
import { addMs, DAY_MS, HOUR_MS } from '@krapao/thai';
import { and, eq, gt, inArray, isNull, type SQL } from 'drizzle-orm';
import { careErrors, type ClaimReceipt } from '../../contract';
import { writeMessage } from '../cases/messages';
import {
  alertAboutCase,
  lockReportsOf,
  numberOf,
  openCase,
  requireClaim,
  updateClaim,
} from '../cases/rows';
import { cases, type Case } from '../cases/schema';
import { amountText, notice } from '../notices';
import { type Context, rateOf } from '../ports';
import { caseSettings } from '../settings';
import { holdDisputed, suspendRefundTime } from './disputes';
import { holdAlongTrail } from './hold-along-trail';
import { heldWorth } from './holds';
import { findReportable } from './reportable';
import { claims } from './schema';
import { amountIn } from './worth';

const DISTRUST_MS = 365 * DAY_MS;
/** A store's money is not held for ever because staff forgot. */
const DISPUTE_HOLD_MS = 30 * DAY_MS;

const claimsBy = (memberId: string): SQL | undefined =>
  and(eq(cases.memberId, memberId), inArray(cases.kind, ['scam', 'dispute']));

export async function findClaimCase(
  db: Queryable,
  memberId: string,
  transactionId: string,
): Promise<Case | undefined> {
  const [found] = await db
    .select()
    .from(cases)
    .where(and(claimsBy(memberId), eq(cases.transactionId, transactionId)));
  return found;
}

/** Places the first holds of an open case, and tells the respondent even where they have nothing left. */
export async function startHolding(tx: Tx, context: Context, found: Case): Promise<void> {
  const { firstHoldHours, disputeDays } = await readSettings(tx, caseSettings);
  const isScam = found.kind === 'scam';
  const claim = await updateClaim(tx, await requireClaim(tx, found), {
    holdsUntil: addMs(tx.now(), isScam ? firstHoldHours * HOUR_MS : DISPUTE_HOLD_MS),
    answerBy: isScam ? null : addMs(tx.now(), disputeDays * DAY_MS),
  });
  await (isScam ? holdAlongTrail(tx, context, found, claim) : holdDisputed(tx, context, found));
  const until = dateTimeText(claim.answerBy ?? claim.holdsUntil ?? tx.now());
  const values = { number: numberOf(found), amount: amountText(claim.asset, claim.amount), until };
  await notifyMember(
    tx,
    claim.respondentId,
    notice(isScam ? 'heldForScam' : 'heldForDispute', values),
  );
}

async function receiptOf(tx: Tx, found: Case): Promise<ClaimReceipt> {
  const claim = await requireClaim(tx, found);
  return {
    caseId: numberOf(found),
    status: found.status,
    heldSatang: amountIn('baht', await heldWorth(tx, claim), claim),
  };
}

interface Report {
  kind: 'scam' | 'dispute';
  memberId: string;
  transactionId: string;
  text?: string;
}

/** A repeat gives the first case, and holds nothing more. */
export async function openClaim(
  tx: Tx,
  context: Context,
  { kind, memberId, transactionId, text }: Report,
): Promise<ClaimReceipt> {
  await lockReportsOf(tx, memberId);
  const earlier = await findClaimCase(tx, memberId, transactionId);
  if (earlier?.kind === kind) return receiptOf(tx, earlier);

  const paid = await findReportable(tx, context, memberId, transactionId);
  if (paid?.kind !== kind)
    throw careErrors.refusal(kind === 'scam' ? 'transfer_not_found' : 'sale_not_found');
  if (!paid.isInTime) throw careErrors.refusal('report_too_late');
  if ((await tx.$count(cases, and(claimsBy(memberId), isNull(cases.reviewedAt)))) > 0)
    throw careErrors.refusal('report_pending');
  const wasRejected = and(
    eq(cases.status, 'rejected'),
    gt(cases.closedAt, addMs(tx.now(), -DISTRUST_MS)),
  );
  const mustWait = (await tx.$count(cases, and(claimsBy(memberId), wasRejected))) > 0;

  const { onwardHoldHours, disputeDays } = await readSettings(tx, caseSettings);
  const dueAt = addMs(
    tx.now(),
    kind === 'scam' ? onwardHoldHours * HOUR_MS : (disputeDays + 1) * DAY_MS,
  );
  const opened = await openCase(tx, {
    kind,
    memberId,
    transactionId,
    dueAt,
    status: mustWait ? 'waiting' : 'open',
  });
  const rate = await rateOf(tx, context, memberId, paid.asset);
  const refundableUntil = paid.paymentId
    ? await suspendRefundTime(tx, context, paid.paymentId)
    : null;
  await tx.insert(claims).values({ ...paid, caseId: opened.id, rate, refundableUntil });
  if (text) await writeMessage(tx, opened, { memberId, text });
  if (!mustWait) await startHolding(tx, context, opened);
  await alertAboutCase(tx, opened);
  await notifyMember(tx, memberId, notice('caseOpened', { number: numberOf(opened) }));
  return receiptOf(tx, opened);
}
