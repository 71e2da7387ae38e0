import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyPairKeyObjectResult,
} from 'node:crypto';
import { lockName, type Db, type Tx } from '@krapao/db';
import type { Env } from '@krapao/http';
import { randomDigits } from '@krapao/keys';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { openXml, sealXml } from '../../providers/2c2p/secure-xml';
import { wireBaht, wireSatang } from '../../providers/gateway';
import { TWOC2P_SANDBOX } from './envelope';
import {
  readInvoice,
  REFUND_MODES,
  writeInvoice,
  type Invoice,
  type InvoiceRefund,
} from './invoices';

const PATH = '/PaymentAction/2.0/action';

const request = z.object({
  PaymentProcessRequest: z.object({
    version: z.literal('4.3'),
    merchantID: z.literal(TWOC2P_SANDBOX.TWOC2P_MERCHANT_ID),
    invoiceNo: z.string(),
    actionAmount: wireSatang.check(z.positive()),
    processType: z.enum(['I', 'R', 'RS']),
    idempotencyID: z.optional(z.string().check(z.maxLength(100))),
  }),
});

/**
 * Made at each start, so that no private key is kept in the source. That takes longer than many a
 * test file, so it is kept in the environment, which outlasts their reloading of modules.
 */
function pairOf(side: 'MERCHANT' | 'PROVIDER'): KeyPairKeyObjectResult {
  const pem = (process.env[`SANDBOX_2C2P_${side}_KEY`] ??= String(
    generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    }),
  ));
  return { privateKey: createPrivateKey(pem), publicKey: createPublicKey(pem) };
}

export const actionEnv = (serviceUrl: string): Env => ({
  TWOC2P_ACTION_URL: serviceUrl + PATH,
  TWOC2P_PRIVATE_KEY: String(
    pairOf('MERCHANT').privateKey.export({ type: 'pkcs8', format: 'pem' }),
  ),
  TWOC2P_PUBLIC_KEY: String(pairOf('PROVIDER').publicKey.export({ type: 'spki', format: 'pem' })),
});

const answerOf = ({ respCode, status, referenceNo }: InvoiceRefund): object =>
  respCode === '00' ? { respCode, status, refundReferenceNo: referenceNo } : { respCode };

async function refund(
  tx: Tx,
  invoice: Invoice,
  satang: number,
  idempotencyID?: string,
): Promise<object> {
  const { refunds = [], refundMode = 'pay', paid, unsettled } = invoice;
  const first = idempotencyID && refunds.find((one) => one.idempotencyID === idempotencyID);
  if (first) return first.status === 'RP' ? { respCode: '51' } : answerOf(first);
  if (unsettled) return { respCode: '12', respDesc: 'Status is not valid for this action' };
  if (invoice.refundedSatang + satang > (paid?.satang ?? 0))
    return { respCode: '40', respDesc: 'More than the transaction amount' };

  const [respCode, status] = REFUND_MODES[refundMode];
  const made = { idempotencyID, satang, respCode, status, referenceNo: randomDigits(10) };
  const refundedSatang = invoice.refundedSatang + (status === 'RR' ? 0 : satang);
  await writeInvoice(tx, { ...invoice, refundedSatang, refunds: [...refunds, made] });
  return answerOf(made);
}

async function act(db: Db, document: unknown): Promise<object> {
  const fields = request.safeParse(document).data?.PaymentProcessRequest;
  if (!fields) return { respCode: '11', respDesc: 'Request validation failed' };
  const { invoiceNo, processType, actionAmount, idempotencyID } = fields;
  const answer = await db.transaction(async (tx) => {
    await lockName(tx, invoiceNo);
    const invoice = await readInvoice(tx, invoiceNo);
    if (!invoice?.paid) return { respCode: '16', respDesc: 'Transaction does not exist' };
    if (processType === 'R') return refund(tx, invoice, actionAmount, idempotencyID);
    if (actionAmount !== invoice.paid.satang) return { respCode: '18', respDesc: 'Invalid amount' };

    const listed = invoice.refunds?.map(({ satang, status, referenceNo }) => ({
      '@_amount': wireBaht(satang),
      '@_status': status,
      '@_referenceNo': referenceNo,
    }));
    return {
      respCode: '00',
      amount: wireBaht(actionAmount),
      status: invoice.unsettled ? 'RS' : 'S',
      ...(processType === 'RS' && { refundList: { refund: listed ?? [] } }),
    };
  });
  return { version: '4.3', processType, invoiceNo, ...answer };
}

export function serveAction(app: FastifyInstance, db: Db): void {
  app.post(PATH, async ({ body }, reply) => {
    const keys = {
      ownPrivate: pairOf('PROVIDER').privateKey,
      theirPublic: pairOf('MERCHANT').publicKey,
    };
    const document = await openXml(String(body), keys).catch(() => undefined);
    if (!document) return reply.status(401).send('Unauthorized');
    return sealXml({ PaymentProcessResponse: await act(db, document) }, keys);
  });
}
