import { calendarDay } from '@krapao/protocol';
import * as z from 'zod/mini';
import { wireSatang } from '../gateway';

export const SCB_CALLBACK = 'payment/scbCallback';

const reference = z.optional(z.string().check(z.regex(/^\w{0,40}$/)));
const callback = z.object({
  transactionId: z.string().check(z.maxLength(100)),
  amount: wireSatang,
  transactionDateandTime: z.string(),
  billPaymentRef1: reference,
  qrId: reference,
});

interface ScbCallback {
  transactionId: string;
  reference: string;
  amountSatang: number;
  day?: string;
}

export function readScbCallback(body: unknown): ScbCallback | undefined {
  const { data } = callback.safeParse(body);
  if (!data) return undefined;
  return {
    transactionId: data.transactionId,
    reference: data.billPaymentRef1 || data.qrId || '',
    amountSatang: data.amount,
    day: calendarDay.safeParse(data.transactionDateandTime.slice(0, 10)).data,
  };
}
