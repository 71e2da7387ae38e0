import { readEnv, type Env } from '@krapao/http';
import { jwtVerify, SignJWT } from 'jose';
import * as z from 'zod/mini';
import { expectShape, ProviderError } from '../gateway';
import { fetchJson } from '../transport';

export type Claims = Record<string, unknown>;

export interface TwoC2p {
  merchantID: string;
  /** Of the payment gateway. Payouts have a host of their own. */
  baseUrl: string;
  /** Adds `merchantID`, and gives the reply's verified claims. Anything else is a `ProviderError`. */
  send(url: string, claims: Claims): Promise<Claims>;
  /** The verified claims of a notification's body, or a `ProviderError`. */
  open(body: unknown): Promise<Claims>;
}

const envelope = z.object({ payload: z.string() });
/** An unsigned reply may refuse, but is never believed about money. */
const bareError = z.object({
  respCode: z.string().check(z.refine((code) => !['0000', '8100'].includes(code))),
  respDesc: z.optional(z.string()),
});

export async function sealEnvelope(claims: Claims, secret: string): Promise<{ payload: string }> {
  const token = new SignJWT(claims).setProtectedHeader({ alg: 'HS256', typ: 'JWT' });
  return { payload: await token.sign(Buffer.from(secret)) };
}

export async function openEnvelope(body: unknown, secret: string): Promise<Claims> {
  const { payload } = expectShape(envelope, body);
  const verified = await jwtVerify(payload, Buffer.from(secret), { algorithms: ['HS256'] }).catch(
    () => {
      throw new ProviderError('The signature is not 2C2P’s.');
    },
  );
  return verified.payload;
}

/** 2C2P's HS256 envelope, shared by payments and payouts. Undefined without a key. */
export function twoC2pClient(env: Env): TwoC2p | undefined {
  if (!env.TWOC2P_SECRET_KEY) return undefined;
  const config = readEnv(env, {
    TWOC2P_MERCHANT_ID: z.string().check(z.maxLength(25)),
    TWOC2P_SECRET_KEY: z.string(),
    TWOC2P_URL: z._default(z.url(), 'https://pgw.2c2p.com'),
  });
  const { TWOC2P_MERCHANT_ID: merchantID, TWOC2P_SECRET_KEY: secret } = config;
  return {
    merchantID,
    baseUrl: config.TWOC2P_URL.replace(/\/+$/, ''),
    open: (body) => openEnvelope(body, secret),
    async send(url, claims) {
      const reply = await fetchJson(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(await sealEnvelope({ merchantID, ...claims }, secret)),
      });
      return envelope.safeParse(reply).success
        ? openEnvelope(reply, secret)
        : expectShape(bareError, reply);
    },
  };
}
