import type { Queryable } from '@krapao/db';
import type { Asset } from '@krapao/ledger';
import type { Payment } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { addMs, DAY_MS } from '@krapao/thai';
import type { Context } from '../ports';
import { caseSettings } from '../settings';

/** Something that one member paid another, as the ledger has it. */
export interface Reportable {
  kind: 'scam' | 'dispute';
  journalId: number;
  paidAt: Date;
  payerAccountId: number;
  respondentId: string;
  accountId: number;
  asset: Asset;
  /** Without a transfer's fee, or what a store has refunded. */
  amount: number;
  paymentId: string | null;
  isInTime: boolean;
}

type Row = Omit<Reportable, 'kind' | 'paidAt' | 'paymentId' | 'isInTime'> & {
  paidAt: string;
  source: string | null;
};

const PAID = `
  select j.id as "journalId", to_json(j.at) as "paidAt", j.source, payer.id as "payerAccountId",
    payee.owner_id as "respondentId", payee.id as "accountId", payee.asset, -e.amount as amount
  from ledger.journals_view j join ledger.entries_view e on e.journal_id = j.id
  join ledger.accounts_view payer on payer.id = e.account_id
  join ledger.accounts_view payee on payee.id = e.other_account_id
  join member.members_view m on m.id = payee.owner_id
  where j.reference = $1 and payer.owner_id = $2 and payee.owner_id <> $2 and e.amount < 0`;

/** The part of `amount` that has not been refunded. */
export const leftOf = (amount: number, { amountSatang, refundedSatang }: Payment): number =>
  Number((BigInt(amount) * BigInt(amountSatang - refundedSatang)) / BigInt(amountSatang));

/** A transfer has no source. A store payment's is its payment. */
export async function findReportable(
  db: Queryable,
  context: Context,
  memberId: string,
  transactionId: string,
): Promise<Reportable | undefined> {
  const [row] = await db.query<Row>(PAID, [transactionId, memberId]);
  if (!row) return undefined;
  const { source, ...paid } = { ...row, paidAt: new Date(row.paidAt) };
  if (source === null) {
    const until = addMs(paid.paidAt, (await readSetting(db, caseSettings.reportDays)) * DAY_MS);
    return { ...paid, kind: 'scam', paymentId: null, isInTime: db.now() <= until };
  }

  const paymentId = /^payment:(.+)/.exec(source)?.[1];
  const payment = paymentId && context.forceRefund && (await context.payments.read(db, paymentId));
  // A refund has the same source.
  if (!payment || payment.transactionId !== transactionId) return undefined;
  const amount = leftOf(
    paid.asset === 'points' ? payment.pointsHundredths : payment.amountSatang,
    payment,
  );
  const isRefundable = !payment.final && (payment.refundableUntil ?? Infinity) > db.now();
  return {
    ...paid,
    amount,
    kind: 'dispute',
    paymentId: payment.id,
    isInTime: isRefundable && amount > 0,
  };
}
