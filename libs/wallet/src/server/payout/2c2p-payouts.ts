import { readEnv, type Platform } from '@krapao/http';
import { ProviderError, twoC2pClient, wireBaht, wireSatang } from '@krapao/payments/server';
import { bangkokDay } from '@krapao/thai';
import * as z from 'zod/mini';
import { NOTIFICATION_PATH, type PayoutAnswer, type PayoutGateway } from './gateway';

type Outcomes = Record<string, PayoutAnswer['outcome']>;

/** What 2C2P says of a payout. Any other code, its timeouts among them, leaves the outcome unknown. */
const OF_PAYOUT: Outcomes = {
  8100: 'paid',
  8101: 'accepted',
  8102: 'rejected',
  8110: 'rejected',
  8116: 'refused',
  8126: 'returned',
  8198: 'timed_out',
  8201: 'timed_out',
};
/** These turn a request away. In answer to an inquiry, they say nothing of the payout. */
const TURNED_AWAY = ['6102', '6103', '9004', '9005', '9007', '9042'];
const NOT_FOUND = '8402';

const TYPES = { bank: 'BANKACC', mobile: 'MOBILE', citizen: 'IDN' };
const NO_ANSWER = { outcome: 'unknown', code: 'no answer' } as const;

const reply = z.object({
  respCode: z.string(),
  requestID: z.nullish(z.string()),
  amount: z.nullish(z.union([z.string(), z.number()])),
  bankReferenceNo: z.nullish(z.string()),
});

/** Whether a code says anything of the payout itself. */
export const isVerdict = (code: string | null): boolean => Object.hasOwn(OF_PAYOUT, code ?? '');

export const mayBePaid = (code: string | null): boolean =>
  ['accepted', 'paid'].includes(OF_PAYOUT[code ?? ''] ?? '');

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
    action: 'create' | 'inquiry',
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
    if (action === 'create' && TURNED_AWAY.includes(code)) return { outcome: 'refused', code };
    // Only a signed reply carries the request's id, and only that is believed.
    const outcome = (data.requestID?.toLowerCase() === requestID && OF_PAYOUT[code]) || 'unknown';
    return {
      outcome,
      code,
      bankReference: data.bankReferenceNo ?? undefined,
      amountSatang: wireSatang.safeParse(data.amount).data,
    };
  }

  return {
    available: client !== undefined,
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
      const claims = await client?.open(body).catch(unlessProviderError);
      return z.uuid().safeParse(claims?.requestID).data;
    },
  };
}
