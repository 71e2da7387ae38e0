import type { Queryable } from '@krapao/db';
import { readRecord } from '@krapao/http/stand-in';

export const NAME = '2c2p-payouts';
const BANK_TAKES_MS = 2000;

/** What becomes of the payouts that arrive from now on. */
export const MODES = {
  pay: 'The bank pays after two seconds',
  wait: 'It waits until you decide',
  reject: 'The bank rejects it after two seconds',
  'lose-reply': 'The bank pays, but the request times out',
  'low-balance': 'Refused: the merchant’s balance is low',
  'wrong-name': 'Refused: the name is not the account’s',
} as const;

export const RESULTS = {
  pay: ['8100', 'Payout successful'],
  wait: ['8101', 'Payout request accepted'],
  reject: ['8102', 'Rejected by the bank'],
  return: ['8126', 'Rejected and refunded'],
  timeout: ['8198', 'Timed out at the bank'],
} as const;

export type Mode = keyof typeof MODES;

export interface PayoutRecord {
  requestID: string;
  UTR?: string;
  satang: number;
  to: string;
  notificationUrl?: string;
  /** What the bank says from `dueAt` on. */
  result: keyof typeof RESULTS;
  dueAt: number;
}

export const dueAfter = (start: Date): number => start.getTime() + BANK_TAKES_MS;

export async function modeOf(db: Queryable): Promise<Mode> {
  return (await readRecord<{ mode: Mode }>(db, 'mode', NAME))?.mode ?? 'pay';
}

export const resultOf = ({ result, dueAt }: PayoutRecord, now: Date): PayoutRecord['result'] =>
  now.getTime() < dueAt ? 'wait' : result;

export function claimsOf(payout: PayoutRecord, now: Date): Record<string, unknown> {
  const { requestID, UTR, satang } = payout;
  const result = resultOf(payout, now);
  const [respCode, respDesc] = RESULTS[result];
  const bankReferenceNo = result === 'pay' ? `SANDBOX${requestID.slice(0, 8)}` : undefined;
  return { requestID, UTR, amount: satang / 100, bankReferenceNo, respCode, respDesc };
}
