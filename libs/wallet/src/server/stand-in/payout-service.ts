import { lockName, type Db } from '@krapao/db';
import { readRecord, readRecords, writeRecord } from '@krapao/http/stand-in';
import { serveEnvelope } from '@krapao/payments/server/stand-in';
import { addMs, bangkokDay, DAY_MS, parseAmount } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { BANKS, parseAccountNumber } from '../../contract';
import { claimsOf, dueAfter, modeOf, NAME, type PayoutRecord } from './payout-records';

export const PROMPTPAY_BANK_CODE = 'SANDBOX-PP';
const TYPES = { BANKACC: 'bank', MOBILE: 'mobile', IDN: 'citizen' } as const;

const REJECTIONS = {
  noPayload: '8117',
  badToken: '8117',
  badMerchant: '8103',
  badField: '8117',
  noField: '8117',
};

const filled = z.string().check(z.minLength(1));
const UTR = z.optional(filled.check(z.maxLength(22)));
const createRequest = z.object({
  requestID: z.uuid(),
  UTR,
  amount: z.number().check(z.refine((baht) => parseAmount(String(baht)) !== null)),
  beneficiaryName: filled,
  beneficiaryBankCode: z.optional(z.string()),
  beneficiaryType: z.enum(['BANKACC', 'MOBILE', 'IDN']),
  beneficiaryTypeValue: filled,
  notificationUrl: z.optional(z.url()),
  payoutDate: z.optional(z.string().check(z.regex(/^\d\d\/\d\d\/\d{4}$/))),
});

type Request = z.output<typeof createRequest>;

function faultIn(request: Request): [code: string, description: string] | undefined {
  const {
    beneficiaryType: type,
    beneficiaryTypeValue: number,
    beneficiaryBankCode: bank = '',
  } = request;
  if (type === 'BANKACC' ? !(bank in BANKS) : bank !== PROMPTPAY_BANK_CODE)
    return ['8111', 'Invalid Beneficiary Bank Code'];
  if (parseAccountNumber(TYPES[type], number) === number) return undefined;
  return [{ BANKACC: '8110', MOBILE: '8112', IDN: '8118' }[type], 'Invalid number'];
}

function startOf({ payoutDate }: Request, now: Date): Date {
  if (!payoutDate) return addMs(now, 2 * DAY_MS);
  const day = payoutDate.split('/').reverse().join('-');
  return day > bangkokDay(now) ? new Date(`${day}T00:00:00+07:00`) : now;
}

async function create(db: Db, request: Request): Promise<Record<string, unknown>> {
  const { requestID, UTR, amount, notificationUrl } = request;
  const mode = await modeOf(db);
  const answer = await db.transaction(async (tx) => {
    const no = (respCode: string, respDesc: string): Record<string, unknown> => ({
      requestID,
      respCode,
      respDesc,
    });
    await lockName(tx, requestID);
    if (await readRecord(tx, NAME, requestID)) return no('8105', 'Duplicate request');
    const fault = faultIn(request);
    if (fault) return no(...fault);
    if (mode === 'wrong-name') return no('8109', 'Invalid Beneficiary Name');
    if (mode === 'low-balance') return no('8116', 'Insufficient balance');
    const payout: PayoutRecord = {
      requestID,
      UTR,
      notificationUrl,
      satang: Math.round(amount * 100),
      to: `${request.beneficiaryType} …${request.beneficiaryTypeValue.slice(-4)}`,
      result: mode === 'lose-reply' ? 'pay' : mode,
      dueAt: dueAfter(startOf(request, tx.now())),
    };
    await writeRecord(tx, NAME, requestID, payout);
    return claimsOf(payout, tx.now());
  });
  return mode === 'lose-reply' ? { requestID, respCode: '8201', respDesc: 'Timed out' } : answer;
}

const inquiryRequest = z.object({ requestID: z.optional(z.uuid()), UTR });

async function inquire(
  db: Db,
  keys: z.output<typeof inquiryRequest>,
): Promise<Record<string, unknown>> {
  if (!keys.requestID && !keys.UTR) return { respCode: '8104', respDesc: 'Invalid Request ID' };
  const [found] = await readRecords<PayoutRecord>(db, NAME, keys);
  return found ? claimsOf(found.body, db.now()) : { respCode: '8402', respDesc: 'Not found' };
}

export function payoutService(app: FastifyInstance, db: Db): void {
  const at = '/payouts/api/v1.2/payout';
  serveEnvelope(app, `${at}/create`, createRequest, (fields) => create(db, fields), REJECTIONS);
  serveEnvelope(app, `${at}/inquiry`, inquiryRequest, (keys) => inquire(db, keys), REJECTIONS);
}
