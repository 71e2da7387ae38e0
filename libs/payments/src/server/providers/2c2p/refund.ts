import { createPrivateKey, createPublicKey } from 'node:crypto';
import { readEnv, verdictOf, type Env, type Verdict } from '@krapao/http';
import * as z from 'zod/mini';
import { expectShape, ProviderError, wireBaht, wireSatang } from '../gateway';
import { readPem } from '../read-pem';
import { fetchText } from '../transport';
import { ACTION_CODES, REFUND_STATUSES, SETTLEMENT_STATUSES } from './codes';
import { openXml, sealXml } from './secure-xml';

export interface PaidInvoice {
  invoiceNo: string;
  paidSatang: number;
}

export interface RefundAnswer {
  verdict: Verdict;
  /** 2C2P's reference for the refund. */
  proof?: string;
}

export type ListedRefund = RefundAnswer & { amountSatang: number };

/** Each call rejects with a `ProviderError` where 2C2P's answer is lost or unreadable. */
export interface CardRefunds {
  url: string;
  /** Only a payment that is `done` can be refunded. `code` is 2C2P's own. */
  settlementOf(invoice: PaidInvoice): Promise<{ verdict: Verdict; code: string }>;
  /** A repeat under the same `key` refunds nothing, and gets the first one's answer. */
  refund(invoiceNo: string, satang: number, key: string): Promise<RefundAnswer>;
  refundsOf(invoice: PaidInvoice): Promise<ListedRefund[]>;
}

const listed = z.object({
  '@_amount': wireSatang,
  '@_status': z.string(),
  '@_referenceNo': z.optional(z.string()),
});
const response = z.object({
  PaymentProcessResponse: z.object({
    respCode: z.string(),
    invoiceNo: z.optional(z.string()),
    status: z.optional(z.string()),
    refundReferenceNo: z.optional(z.string()),
    refundList: z.optional(z.union([z.literal(''), z.object({ refund: z.array(listed) })])),
  }),
});
type Answer = z.output<typeof response>['PaymentProcessResponse'];

const isUnderstood = ({ respCode }: Answer): boolean =>
  verdictOf(ACTION_CODES, respCode) === 'done';

/** 2C2P's maintenance API. Undefined without the RSA keys: refunds then wait for finance. */
export function cardRefunds(env: Env): CardRefunds | undefined {
  if (!env.TWOC2P_PRIVATE_KEY) return undefined;
  const { TWOC2P_MERCHANT_ID: merchantID, TWOC2P_ACTION_URL: url } = readEnv(env, {
    TWOC2P_MERCHANT_ID: z.string(),
    TWOC2P_ACTION_URL: z._default(z.url(), 'https://t.2c2p.com/PaymentAction/2.0/action'),
  });
  const keys = {
    ownPrivate: readPem(env, 'TWOC2P_PRIVATE_KEY', 'an RSA key', createPrivateKey),
    theirPublic: readPem(env, 'TWOC2P_PUBLIC_KEY', 'an RSA key', createPublicKey),
  };

  async function act(
    processType: 'I' | 'R' | 'RS',
    invoiceNo: string,
    satang: number,
    more?: object,
  ): Promise<Answer> {
    const actionAmount = wireBaht(satang);
    const request = { version: '4.3', merchantID, invoiceNo, actionAmount, processType, ...more };
    const { status, text } = await fetchText(url, {
      method: 'POST',
      headers: { 'content-type': 'text/plain' },
      body: await sealXml({ PaymentProcessRequest: request }, keys),
    });
    const document = await openXml(text, keys).catch(() => {
      throw new ProviderError(`2C2P’s answer could not be opened (HTTP ${status}).`);
    });
    const answer = expectShape(response, document).PaymentProcessResponse;
    if (answer.invoiceNo && answer.invoiceNo !== invoiceNo)
      throw new ProviderError('2C2P answered about another invoice.');
    return answer;
  }

  return {
    url,
    async settlementOf({ invoiceNo, paidSatang }) {
      const answer = await act('I', invoiceNo, paidSatang);
      const verdict = isUnderstood(answer)
        ? verdictOf(SETTLEMENT_STATUSES, answer.status)
        : 'unknown';
      return { verdict, code: answer.respCode };
    },
    async refund(invoiceNo, satang, idempotencyID) {
      const answer = await act('R', invoiceNo, satang, { idempotencyID });
      const verdict = isUnderstood(answer)
        ? verdictOf(REFUND_STATUSES, answer.status)
        : verdictOf(ACTION_CODES, answer.respCode);
      return { verdict, proof: answer.refundReferenceNo || undefined };
    },
    async refundsOf({ invoiceNo, paidSatang }) {
      const answer = await act('RS', invoiceNo, paidSatang);
      if (!isUnderstood(answer)) throw new ProviderError(`2C2P answered ${answer.respCode}.`);
      return (answer.refundList ? answer.refundList.refund : []).map((refund) => ({
        verdict: verdictOf(REFUND_STATUSES, refund['@_status']),
        amountSatang: refund['@_amount'],
        proof: refund['@_referenceNo'] || undefined,
      }));
    },
  };
}
