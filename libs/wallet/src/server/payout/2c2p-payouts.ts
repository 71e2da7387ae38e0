import { readEnv, verdictOf, type Platform } from '@krapao/http';
import { ProviderError, twoC2pClient, wireBaht, wireSatang } from '@krapao/payments/server';
import { bangkokDay } from '@krapao/thai';
import * as z from 'zod/mini';
import {
  NOT_FOUND,
  OF_ANY_REQUEST,
  OF_BENEFICIARY,
  PAYOUT_CODES,
  RETURNED,
  TIMED_OUT,
} from './2c2p-codes';
import { NOTIFICATION_PATH, type PayoutAnswer, type PayoutGateway } from './gateway';

type Action = 'create' | 'inquiry';
type Outcome = PayoutAnswer['outcome'];

const TYPES = { bank: 'BANKACC', mobile: 'MOBILE', citizen: 'IDN' };
const NO_ANSWER = { outcome: 'unknown', code: 'no answer' } as const;

const reply = z.object({
  respCode: z.string(),
  requestID: z.nullish(z.string()),
  amount: z.nullish(z.union([z.string(), z.number()])),
  bankReferenceNo: z.nullish(z.string()),
});

function outcomeOf(code: string | null, action: Action): Outcome {
  const isAmong = (listed: readonly string[]): boolean => listed.includes(code ?? '');
  const verdict = verdictOf(PAYOUT_CODES, code);
  if (verdict === 'done') return 'paid';
  if (verdict === 'pending') return 'accepted';
  if (verdict === 'unknown') return isAmong(TIMED_OUT) ? 'timed_out' : 'unknown';
  if (action === 'inquiry' && isAmong(OF_ANY_REQUEST)) return 'unknown';
  if (code === RETURNED) return 'returned';
  return isAmong(OF_BENEFICIARY) ? 'rejected' : 'refused';
}

export const meaningOf = (code: string | null): Outcome => outcomeOf(code, 'inquiry');

/** Whether a code says anything of the payout itself. */
export const isVerdict = (code: string | null): boolean => meaningOf(code) !== 'unknown';

export const mayBePaid = (code: string | null): boolean =>
  ['accepted', 'paid'].includes(meaningOf(code));

/** A notification may come as `text/plain`. */
function fieldsOf(body: unknown): Record<string, unknown> {
  try {
    return z.looseObject({}).parse(typeof body === 'string' ? JSON.parse(body) : body);
  } catch {
    return {};
  }
}

function unlessProviderError(error: unknown): undefined {
  if (error instanceof ProviderError) return undefined;
  throw error;
}

export function twoC2pPayouts({ env, publicUrl }: Omit<Platform, 'keys'>): PayoutGateway {
  const client = twoC2pClient(env);
  const config = readEnv(env, {
    TWOC2P_PAYOUT_URL: z.optional(z.url()),
    TWOC2P_PROMPTPAY_BANK_CODE: z.optional(z.string()),
  });
  const baseUrl = (config.TWOC2P_PAYOUT_URL ?? client?.baseUrl ?? '').replace(/\/+$/, '');
  const notificationUrl = (env.API_BASE_URL || publicUrl).replace(/\/+$/, '') + NOTIFICATION_PATH;

  async function ask(
    action: Action,
    requestID: string,
    claims: object = {},
  ): Promise<PayoutAnswer> {
    const url = `${baseUrl}/payouts/api/v1.2/payout/${action}`;
    const { data } = reply.safeParse(
      await client?.send(url, { requestID, ...claims }).catch(unlessProviderError),
    );
    if (!data) return NO_ANSWER;
    const { respCode: code } = data;
    if (action === 'inquiry' && code === NOT_FOUND) return { outcome: 'not_found', code };
    const outcome = outcomeOf(code, action);
    // Only a signed reply carries the request's id. One without can only turn a request away.
    const isTurnedAway = action === 'create' && ['rejected', 'refused'].includes(outcome);
    const isBelieved = data.requestID ? data.requestID.toLowerCase() === requestID : isTurnedAway;
    return {
      outcome: isBelieved ? outcome : 'unknown',
      code,
      bankReference: data.bankReferenceNo ?? undefined,
      amountSatang: wireSatang.safeParse(data.amount).data,
    };
  }

  return {
    url: client && baseUrl,
    // 2C2P wants a bank code for PromptPay too.
    paysTo: (type) => !!client && (type === 'bank' || !!config.TWOC2P_PROMPTPAY_BANK_CODE),
    send: ({ requestId, transactionId, amountSatang, beneficiary: to, at }) =>
      ask('create', requestId, {
        UTR: transactionId,
        amount: Number(wireBaht(amountSatang)),
        beneficiaryName: `${to.firstName} ${to.lastName}`,
        beneficiaryBankCode: to.bankCode ?? config.TWOC2P_PROMPTPAY_BANK_CODE,
        beneficiaryType: TYPES[to.type],
        beneficiaryTypeValue: to.number,
        // Without a date, 2C2P pays two days later.
        payoutDate: bangkokDay(at).split('-').reverse().join('/'),
        notificationUrl,
      }),
    inquire: (requestId) => ask('inquiry', requestId),
    async readNotification(body) {
      const fields = fieldsOf(body);
      const claims = fields.payload
        ? await client?.open(fields).catch(unlessProviderError)
        : fields;
      return z.uuid().safeParse(claims?.requestID).data;
    },
  };
}
