import { generateKeyPairSync, type KeyPairKeyObjectResult } from 'node:crypto';
import type { Db } from '@krapao/db';
import type { Env } from '@krapao/http';
import { randomDigits } from '@krapao/keys';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { openXml, sealXml } from '../../providers/2c2p/secure-xml';
import { wireSatang } from '../../providers/gateway';
import { TWOC2P_SANDBOX } from './envelope';
import { readInvoice, writeInvoice } from './invoices';

const PATH = '/PaymentAction/2.0/action';

const request = z.object({
  PaymentProcessRequest: z.object({
    version: z.literal('4.3'),
    merchantID: z.literal(TWOC2P_SANDBOX.TWOC2P_MERCHANT_ID),
    invoiceNo: z.string(),
    actionAmount: z.optional(wireSatang),
    processType: z.enum(['I', 'R']),
  }),
});

const pairs: Partial<Record<'merchant' | 'provider', KeyPairKeyObjectResult>> = {};
/** Made anew at each start, so that no private key is kept in the source. */
const pairOf = (side: keyof typeof pairs): KeyPairKeyObjectResult =>
  (pairs[side] ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));

export const actionEnv = (serviceUrl: string): Env => ({
  TWOC2P_ACTION_URL: serviceUrl + PATH,
  TWOC2P_PRIVATE_KEY: String(
    pairOf('merchant').privateKey.export({ type: 'pkcs8', format: 'pem' }),
  ),
  TWOC2P_PUBLIC_KEY: String(pairOf('provider').publicKey.export({ type: 'spki', format: 'pem' })),
});

async function act(db: Db, document: unknown): Promise<object> {
  const fields = request.safeParse(document).data?.PaymentProcessRequest;
  if (!fields) return { respCode: '99', respDesc: 'Invalid request' };
  const { invoiceNo, processType, actionAmount = 0 } = fields;
  return db.transaction(async (tx) => {
    await tx.query('select pg_advisory_xact_lock(hashtext($1))', [invoiceNo]);
    const invoice = await readInvoice(tx, invoiceNo);
    if (!invoice?.paid) return { invoiceNo, respCode: '99', respDesc: 'No settled payment' };
    if (processType === 'I') return { invoiceNo, respCode: '00', status: 'S' };
    const refundedSatang = invoice.refundedSatang + actionAmount;
    if (actionAmount === 0 || refundedSatang > invoice.paid.satang)
      return { invoiceNo, respCode: '99', respDesc: 'Invalid refund amount' };
    await writeInvoice(tx, { ...invoice, refundedSatang });
    return { invoiceNo, respCode: '00', status: 'RF', refundReferenceNo: randomDigits(10) };
  });
}

export function serveAction(app: FastifyInstance, db: Db): void {
  app.post(PATH, async ({ body }, reply) => {
    const keys = {
      ownPrivate: pairOf('provider').privateKey,
      theirPublic: pairOf('merchant').publicKey,
    };
    const document = await openXml(String(body), keys).catch(() => undefined);
    if (!document) return reply.status(401).send('Unauthorized');
    return sealXml({ PaymentProcessResponse: await act(db, document) }, keys);
  });
}
