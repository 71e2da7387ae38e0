import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { ConfigError, readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { expectShape, fetchText, ProviderError, wireBaht } from '../gateway';
import { openXml, sealXml } from './secure-xml';

export interface CardRefunds {
  /** False while the payment is only authorised, and so cannot yet be refunded. */
  isSettled(invoiceNo: string): Promise<boolean>;
  /** Without a `proof`, 2C2P refused. */
  refund(invoiceNo: string, satang: number): Promise<{ proof?: string }>;
}

const response = z.object({
  PaymentProcessResponse: z.object({
    respCode: z.string(),
    status: z.optional(z.string()),
    refundReferenceNo: z.optional(z.string()),
  }),
});
type Answer = z.output<typeof response>['PaymentProcessResponse'];

function readKey(env: Env, name: string, create: (pem: string) => KeyObject): KeyObject {
  try {
    return create((env[name] ?? '').replaceAll('\\n', '\n'));
  } catch {
    throw new ConfigError([`${name} must be an RSA key in PEM form`]);
  }
}

/** Undefined without the RSA keys. Refunds then wait for finance. */
export function cardRefunds(env: Env): CardRefunds | undefined {
  if (!env.TWOC2P_PRIVATE_KEY) return undefined;
  const config = readEnv(env, {
    TWOC2P_MERCHANT_ID: z.string(),
    TWOC2P_ACTION_URL: z._default(z.url(), 'https://t.2c2p.com/PaymentAction/2.0/action'),
  });
  const keys = {
    ownPrivate: readKey(env, 'TWOC2P_PRIVATE_KEY', createPrivateKey),
    theirPublic: readKey(env, 'TWOC2P_PUBLIC_KEY', createPublicKey),
  };

  async function act(fields: Record<string, string>): Promise<Answer> {
    const request = { version: '4.3', merchantID: config.TWOC2P_MERCHANT_ID, ...fields };
    const { status, text } = await fetchText(config.TWOC2P_ACTION_URL, {
      method: 'POST',
      headers: { 'content-type': 'text/plain' },
      body: await sealXml({ PaymentProcessRequest: request }, keys),
    });
    const document = await openXml(text, keys).catch(() => {
      throw new ProviderError(`2C2P’s answer could not be opened (HTTP ${status}).`);
    });
    return expectShape(response, document).PaymentProcessResponse;
  }

  return {
    isSettled: async (invoiceNo) => (await act({ invoiceNo, processType: 'I' })).status !== 'A',
    async refund(invoiceNo, satang) {
      const answer = await act({ invoiceNo, actionAmount: wireBaht(satang), processType: 'R' });
      if (answer.respCode !== '00') return {};
      if (answer.status !== 'RF') throw new ProviderError('2C2P has not finished the refund.');
      return { proof: answer.refundReferenceNo || invoiceNo };
    },
  };
}
