import type { SlipReference } from '@krapao/thai';
import * as z from 'zod/mini';
import { expectShape, ProviderError, wireSatang } from '../gateway';
import type { Scb } from './client';

const transfer = z.object({
  amount: wireSatang,
  transDate: z.string().check(z.regex(/^\d{8}$/)),
  ref1: z.nullish(z.string()),
  receiver: z.object({ proxy: z.nullish(z.object({ value: z.nullish(z.string()) })) }),
});

interface BankSlip {
  toUs: boolean;
  amountSatang: number;
  reference?: string | null;
  day: string;
}

/** What the bank says of a slip, or undefined if it knows none such. */
export async function lookUpSlip(
  scb: Scb | undefined,
  { sendingBank, transRef }: SlipReference,
): Promise<BankSlip | undefined> {
  if (!scb) throw new ProviderError('SCB has no key.');
  // Both come from a stranger's picture, and go into an address.
  if (!/^[A-Za-z0-9]{1,40}$/.test(transRef) || !/^\d{3}$/.test(sendingBank)) return undefined;
  const data = await scb.send(
    `/v1/payment/billpayment/transactions/${transRef}?sendingBank=${sendingBank}`,
  );
  if (!data) return undefined;
  const { amount, transDate, ref1, receiver } = expectShape(transfer, data);
  return {
    toUs: receiver.proxy?.value === scb.config.SCB_BILLER_ID,
    amountSatang: amount,
    reference: ref1,
    day: transDate.replace(/(....)(..)/, '$1-$2-'),
  };
}
