import { randomToken } from '@krapao/keys';
import type { FastifyInstance } from 'fastify';
import type * as z from 'zod/mini';
import { openEnvelope, sealEnvelope, type Claims } from '../../providers/2c2p/envelope';

/** The merchant that every 2C2P stand-in knows. Spread it into a stand-in's `env`. */
export const TWOC2P_SANDBOX = {
  TWOC2P_MERCHANT_ID: 'SANDBOX764000001',
  // Made anew at each start, so that no key that signs payments is public.
  TWOC2P_SECRET_KEY: randomToken(),
};

const { TWOC2P_MERCHANT_ID: merchantID, TWOC2P_SECRET_KEY: secret } = TWOC2P_SANDBOX;

export const sealAs2c2p = (claims: Claims): Promise<{ payload: string }> =>
  sealEnvelope({ merchantID, ...claims }, secret);

/** The codes with which an API turns a request away. Payouts have their own. */
type Rejections = Record<'noPayload' | 'badToken' | 'badMerchant' | 'badField' | 'noField', string>;

const OF_CARDS: Rejections = {
  noPayload: '6102',
  badToken: '6103',
  badMerchant: '9007',
  badField: '9004',
  noField: '9005',
};

/** A 2C2P call: it checks the envelope, the merchant and the fields, and signs the answer. */
export function serveEnvelope<Shape extends z.ZodMiniType>(
  app: FastifyInstance,
  path: string,
  shape: Shape,
  answer: (request: z.output<Shape>) => Promise<Claims>,
  rejections = OF_CARDS,
): void {
  app.post<{ Body?: { payload?: unknown } }>(path, async ({ body }) => {
    if (!body?.payload) return { respCode: rejections.noPayload, respDesc: 'Payload is missing' };
    const claims = await openEnvelope(body, secret).catch(() => undefined);
    if (!claims) return { respCode: rejections.badToken, respDesc: 'Invalid JWT' };
    if (claims.merchantID !== merchantID)
      return { respCode: rejections.badMerchant, respDesc: 'Invalid merchant' };
    const request = shape.safeParse(claims);
    if (request.success) return sealAs2c2p(await answer(request.data));
    const field = String(request.error.issues[0]?.path[0]);
    return {
      respCode: rejections[field in claims ? 'badField' : 'noField'],
      respDesc: `Check ${field}`,
    };
  });
}
