import type { Db } from '@krapao/db';
import { readRecord, readRecords, writeRecord } from '@krapao/http/stand-in';
import { serveEnvelope } from '@krapao/payments/server/stand-in';
import { addMs, bangkokDay, DAY_MS, parseAmount } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { BANKS, parseAccountNumber } from '../../contract';
import { claimsOf, dueAfter, modeOf, NAME, type PayoutRecord } from './payout-records';

export const PROMPTPAY_BANK_CODE = 'SANDBOX-PP';
const TYPES = { BANKACC: 'bank', MOBILE: 'mobile', IDN: 'citizen' } as const;

const filled = z.string().check(z.minLength(1));
const UTR = z.optional(filled.check(z.maxLength(22)));
const createRequest = z.object({
  requestID: z.uuid(),
  UTR,
  amount: z.number().check(z.refine((baht) => parseAmount(String(baht)) !== null)),
  beneficiaryName: filled,
  beneficiaryBankCode: filled,
  beneficiaryType: z.enum(['BANKACC', 'MOBILE', 'IDN']),
  beneficiaryTypeValue: filled,
  notificationUrl: z.optional(z.url()),
  payoutDate: z.optional(z.string().check(z.regex(/^\d\d\/\d\d\/\d{4}$/))),
});

type Request = z.output<typeof createRequest>;

function hasAccount({
  beneficiaryType,
  beneficiaryTypeValue: number,
  beneficiaryBankCode: bank,
}: Request): boolean {
  const knownBank = beneficiaryType === 'BANKACC' ? bank in BANKS : bank === PROMPTPAY_BANK_CODE;
  return knownBank && parseAccountNumber(TYPES[beneficiaryType], number) === number;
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
    await tx.query('select pg_advisory_xact_lock(hashtext($1))', [requestID]);
    if (await readRecord(tx, NAME, requestID)) return no('8105', 'Duplicate request');
    if (!hasAccount(request)) return no('8110', 'Invalid account');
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

export function payoutService(app: FastifyInstance, db: Db): void {
  serveEnvelope(app, '/payouts/api/v1.2/payout/create', createRequest, (request) =>
    create(db, request),
  );

  const inquiry = z.object({ requestID: z.optional(z.uuid()), UTR });
  serveEnvelope(app, '/payouts/api/v1.2/payout/inquiry', inquiry, async (keys) => {
    if (!keys.requestID && !keys.UTR) return { respCode: '9005', respDesc: 'Check requestID' };
    const [found] = await readRecords<PayoutRecord>(db, NAME, keys);
    return found ? claimsOf(found.body, db.now()) : { respCode: '8402', respDesc: 'Not found' };
  });
}
