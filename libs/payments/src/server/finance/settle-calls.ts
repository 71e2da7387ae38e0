import { rehearse, type Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import { invalidInput, type DoneOrAsked, type ParsedInput } from '@krapao/protocol';
import {
  defineApproval,
  DONE,
  onApproval,
  recordAudit,
  requestApproval,
  spendBudget,
} from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { formatBaht } from '@krapao/thai';
import { and, eq, inArray } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { settleReturn } from '../../contract/finance';
import type { Context } from '../context';
import { returns } from '../refunds/schema';
import { t } from '../texts';
import { FOR_STAFF, paymentOwing, settleByStaff } from './refund-queue';

type Settlement = ParsedInput<typeof settleReturn>;
type Return = typeof returns.$inferSelect;

/** `changedAt` is the row's as it was asked about, so that an approval cannot outlive a resend. */
type Asked = Settlement & { changedAt?: string };

const refusals = { roles: ['finance'], errors: settleReturn.errors } as const;
/** It writes off what a member is owed on staff's word alone. */
const byHand = defineApproval<Asked>({ ...refusals, kind: 'payments.refund-by-hand' });
const sending = defineApproval<Asked>({ ...refusals, kind: 'payments.settle-refund' });

async function lockWaiting(tx: Tx, { returnId, changedAt }: Asked): Promise<Return> {
  const [owed] = await tx
    .select()
    .from(returns)
    .where(and(eq(returns.id, returnId), inArray(returns.status, FOR_STAFF)))
    .for('no key update');
  if (!owed || (changedAt && changedAt !== owed.changedAt.toISOString()))
    throw paymentErrors.refusal('already_handled');
  return owed;
}

async function settleOrAsk(
  tx: Tx,
  context: Context,
  caller: StaffCaller,
  settlement: Settlement,
): Promise<DoneOrAsked> {
  const { returnId, way, proof } = settlement;
  if (way === 'by_hand' && !proof) throw invalidInput('proof', t('problems.required'));
  const owed = await lockWaiting(tx, settlement);
  const isUnknown = owed.status === 'unknown';
  const { id, memberId } = await paymentOwing(tx, owed);
  const details = { way, amountSatang: owed.amountSatang, memberId };
  const record = { subject: `return:${returnId}`, details };
  const settle = (): Promise<void> => settleByStaff(tx, context, settlement);

  if (way !== 'by_hand' && !isUnknown && (await spendBudget(tx, caller, owed.amountSatang))) {
    await settle();
    await recordAudit(tx, caller, { ...record, action: sending.kind });
    return DONE;
  }

  await rehearse(tx, settle);
  const amount = formatBaht(owed.amountSatang);
  const reference = owed.chargeReference ?? id;
  const deed = t('approvals.settleRefund', {
    way: t(`approvals.ways.${way}`),
    amount,
    reference,
    memberId,
  });
  const mayBePaid = isUnknown && way !== 'by_hand';
  return requestApproval(tx, context.keys, caller, way === 'by_hand' ? byHand : sending, {
    ...record,
    link: '/refunds',
    reason: proof,
    data: { ...settlement, changedAt: owed.changedAt.toISOString() },
    summary: mayBePaid ? joinTexts([deed, t('approvals.mayBePaid')], ' ') : deed,
  });
}

export const settleCalls = (context: Context): Handler[] => [
  handle(settleReturn, ({ db, caller, input }) =>
    db.transaction((tx) => settleOrAsk(tx, context, caller, input)),
  ),
  ...[byHand, sending].map((approval) =>
    onApproval(context.keys, approval, async (tx, asked) => {
      await lockWaiting(tx, asked);
      await settleByStaff(tx, context, asked);
    }),
  ),
];
