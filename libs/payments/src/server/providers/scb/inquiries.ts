import { verdictOf } from '@krapao/http';
import * as z from 'zod/mini';
import type { Charge } from '../../schema';
import { expectShape, ProviderError, wireSatang, type Received } from '../gateway';
import type { Scb } from './client';
import { LINK_STATUSES, PARTLY_PAID, TRADE_STATES } from './codes';

const QR_30 = '00300100';
const BAHT = '764';

const billPayments = z.array(
  z.object({
    transactionId: z.string(),
    amount: wireSatang,
    billPaymentRef1: z.string(),
    currencyCode: z.nullish(z.coerce.string()),
    reverseFlag: z.nullish(z.string()),
  }),
);
const linkState = z.object({ statusCode: z.coerce.string() });
const linkPayment = z.object({
  paidAmount: wireSatang.check(z.positive()),
  billPayment: z.object({ ref1: z.string() }),
});
const walletState = z.object({ tradeState: z.string() });
const walletPayment = z.object({ transactionId: z.string(), amount: wireSatang });

/** What was paid by a PromptPay QR. SCB answers for one day at a time. */
export async function inquireAboutBill(
  { config, send }: Scb,
  { reference }: Charge,
  days: readonly string[],
): Promise<Received[]> {
  const found = [];
  for (const transactionDate of days) {
    const query = new URLSearchParams({
      eventCode: QR_30,
      billerId: config.SCB_BILLER_ID,
      reference1: reference,
      transactionDate,
    });
    const data = await send(`/v1/payment/billpayment/inquiry?${query}`);
    found.push(...expectShape(billPayments, data ?? []));
  }
  const reversed = found
    .filter(({ reverseFlag }) => reverseFlag === 'R')
    .map((one) => one.transactionId);
  return found
    .filter((one) => one.billPaymentRef1 === reference && !reversed.includes(one.transactionId))
    .map(({ transactionId, amount, currencyCode }) => ({
      providerRef: transactionId,
      amountSatang: amount,
      // A domestic transfer may name no currency.
      inBaht: !currencyCode || currencyCode === BAHT,
    }));
}

/** What was paid in SCB Easy, which the bill inquiry does not list. A link is paid once. */
export async function inquireAboutLink(
  { send }: Scb,
  charge: Charge,
  linkId: string,
): Promise<Received[]> {
  const data = await send(`/v2/transactions/${encodeURIComponent(linkId)}`);
  const { statusCode } = expectShape(linkState, data);
  const verdict = verdictOf(LINK_STATUSES, statusCode);
  if (verdict === 'unknown') throw new ProviderError(`SCB gave the status ${statusCode}.`);
  if (verdict !== 'done') return [];

  const { paidAmount, billPayment } = expectShape(linkPayment, data);
  const contradicts = statusCode === PARTLY_PAID && paidAmount >= charge.amountSatang;
  if (contradicts || billPayment.ref1 !== charge.reference)
    throw new ProviderError('SCB’s answer does not fit this link.');
  return [{ providerRef: linkId, amountSatang: paidAmount, inBaht: true }];
}

export async function inquireAboutTrade({ send }: Scb, trade: object): Promise<Received[]> {
  const data = await send('/v1/payment/ewallets/inquire', trade);
  if (!data) return [];
  const { tradeState } = expectShape(walletState, data);
  const verdict = verdictOf(TRADE_STATES, tradeState);
  if (verdict === 'unknown') throw new ProviderError(`SCB gave the state ${tradeState}.`);
  if (verdict !== 'done') return [];
  const { transactionId, amount } = expectShape(walletPayment, data);
  return [{ providerRef: transactionId, amountSatang: amount, inBaht: true }];
}
