import type { Tx } from '@krapao/db';
import { commonAccounts, reasonText } from '@krapao/ledger';
import { membersView } from '@krapao/member/server';
import {
  type Issuer,
  issuerSettings,
  type Payment,
  paymentOfSource,
  share,
  vatIn,
} from '@krapao/payments/server';
import { readSetting, readSettings } from '@krapao/settings';
import { and, eq, or } from 'drizzle-orm';
import type { Context } from '../context';
import { treatments } from '../settings';
import { sumOf } from '../sum';
import { t } from '../texts';
import { issueDocument } from './issue-document';
import type { Sale } from './read-sales';
import { documents, type TaxDocument } from './schema';
import { accrueFee } from './store-fees';

const isFee = ({ account }: Sale): boolean => account === commonAccounts['fee-income'];

/** The part that bears VAT, in satang and with the VAT in it, by the treatments of the sale's day. */
async function taxedPart(
  then: Tx,
  { sellers }: Context,
  sale: Sale,
  payment: Payment | undefined,
): Promise<number> {
  const bears = await readSettings(then, treatments);
  const amount = Math.abs(sale.amount);
  if (!(isFee(sale) ? bears.fees : bears.services)) return 0;
  if (!payment) return sale.asset === 'baht' ? amount : 0;
  const { amountSatang, pointsSatang, pointsHundredths } = payment;
  if (isFee(sale))
    return sale.asset === 'baht' ? amount : share(amount, pointsSatang, pointsHundredths);
  const seller = sellers().find(({ kind }) => kind === payment.seller);
  const ours = (await seller?.taxedSatang?.(then, payment)) ?? amountSatang;
  const taxed = bears.points ? ours : share(ours, amountSatang - pointsSatang, amountSatang);
  return share(amount, taxed, amountSatang);
}

/** With no payment, a journal names its buyer as `member:<id>` or by the account that paid. */
async function buyerIdOf(
  tx: Tx,
  { source, payerId }: Sale,
  payment: Payment | undefined,
): Promise<string | null> {
  if (payment) return payment.memberId;
  const id = /^member:(\d+)$/.exec(source ?? '')?.[1] ?? payerId ?? '';
  const [member] = await tx
    .select({ id: membersView.id })
    .from(membersView)
    .where(eq(membersView.id, id));
  return member?.id ?? null;
}

async function invoiceOf(
  tx: Tx,
  { account, source, reverses }: Sale,
): Promise<TaxDocument | undefined> {
  // A payout is known by its journal's reference.
  const reference = reverses ?? source?.split(':')[1] ?? '';
  const [invoice] = await tx
    .select()
    .from(documents)
    .where(
      and(
        or(eq(documents.reference, reference), eq(documents.source, source ?? '')),
        eq(documents.account, account),
        eq(documents.sign, 1),
      ),
    );
  return invoice;
}

/** Its VAT is the fall in the sale's, so that a series of notes undoes the invoice exactly. */
async function credit(tx: Tx, sale: Sale, satang: number, issuer: Issuer): Promise<void> {
  const invoice = await invoiceOf(tx, sale);
  if (!invoice) return;
  const { reference, account, memberId, description, vatBasisPoints } = invoice;
  const since = await tx
    .select()
    .from(documents)
    .where(eq(documents.reference, reference ?? ''));
  const standing = since.find(({ sign }) => sign === 0) ?? invoice;
  const before = sumOf(since, ({ sign, totalSatang }) => sign * totalSatang);
  const totalSatang = Math.min(before, satang);
  if (totalSatang === 0) return;
  await issueDocument(tx, {
    kind: 'credit_note',
    sign: -1,
    cites: standing.number,
    sealedBuyer: standing.sealedBuyer,
    reference,
    account,
    memberId,
    description,
    vatBasisPoints,
    issuer,
    totalSatang,
    vatSatang:
      vatIn(before, vatBasisPoints ?? 0) - vatIn(before - totalSatang, vatBasisPoints ?? 0),
    issuedAt: sale.at,
  });
}

/** Gives a sale its abbreviated invoice, or a refund its credit note. A store's fee waits for the month's end. */
export async function taxSale(tx: Tx, context: Context, sale: Sale, issuer: Issuer): Promise<void> {
  const payment = await paymentOfSource(tx, sale.source);
  const then = tx.at(payment?.settledAt ?? sale.at);
  const totalSatang = await taxedPart(then, context, sale, payment);
  if (totalSatang === 0) return;
  const vatBasisPoints = await readSetting(then, issuerSettings.vat);
  const ownerId = payment?.payeeMemberId;
  if (ownerId && ownerId !== payment.memberId && isFee(sale))
    return accrueFee(tx, sale.at, {
      memberId: ownerId,
      vatBasisPoints,
      satang: Math.sign(sale.amount) * totalSatang,
    });
  if (sale.amount < 0) return credit(tx, sale, totalSatang, issuer);

  const what = payment?.description ?? reasonText(sale.reason);
  const { account, reference, source } = sale;
  await issueDocument(tx, {
    kind: 'abbreviated',
    sign: 1,
    account,
    reference,
    source,
    issuer,
    vatBasisPoints,
    totalSatang,
    memberId: await buyerIdOf(tx, sale, payment),
    description: isFee(sale) ? t('tax.feeFor', { what }) : what,
    vatSatang: vatIn(totalSatang, vatBasisPoints),
    issuedAt: sale.at,
  });
}
