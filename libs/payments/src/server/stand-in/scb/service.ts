import { randomUUID } from 'node:crypto';
import type { Db } from '@krapao/db';
import { readRecords, writeRecord } from '@krapao/http/stand-in';
import { addMs } from '@krapao/thai';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { billPayment } from 'promptparse/generate';
import * as z from 'zod/mini';
import { wireBaht, wireTime } from '../../providers/gateway';
import { BILLS, readBill, readTransfers, recordOf, SCB_SANDBOX, type Bill } from './bank';

const TOKEN_SECONDS = 1800;
const billerId = SCB_SANDBOX.SCB_BILLER_ID;

const toSatang = (baht: unknown): number => Math.round(Number(baht) * 100);
const ref = z.string().check(z.regex(/^[A-Z0-9]{1,20}$/));
const prefixed = ref.check(z.startsWith(SCB_SANDBOX.SCB_REF3_PREFIX));
const refs = { ref1: ref, ref2: ref, ref3: prefixed };
const bahtText = z.pipe(
  z.string().check(z.regex(/^\d+\.\d\d$/)),
  z.transform((baht) => toSatang(baht)),
);
const trade = {
  tranType: z.literal('W'),
  companyId: z.literal(SCB_SANDBOX.SCB_WECHAT_COMPANY_ID),
  terminalId: z.literal(SCB_SANDBOX.SCB_WECHAT_TERMINAL_ID),
  outTradeNo: prefixed,
};
const qrRequest = z.object({
  qrType: z.literal('PP'),
  ppType: z.literal('BILLERID'),
  ppId: z.literal(billerId),
  amount: bahtText,
  ...refs,
});
const deeplinkRequest = z.object({
  transactionType: z.literal('PURCHASE'),
  transactionSubType: z.tuple([z.literal('BP')]),
  sessionValidityPeriod: z.int().check(z.minimum(60), z.maximum(1800)),
  billPayment: z.object({
    paymentAmount: z.pipe(
      z.number().check(z.positive()),
      z.transform((baht) => toSatang(baht)),
    ),
    accountTo: z.literal(billerId),
    ...refs,
  }),
  merchantMetaData: z.object({ callbackUrl: z.url() }),
});
const inquiry = z.object({
  eventCode: z.literal('00300100'),
  billerId: z.literal(billerId),
  reference1: ref,
  transactionDate: z.iso.date(),
});

class Failure extends Error {
  constructor(
    readonly httpStatus: number,
    readonly code: number,
    description: string,
  ) {
    super(description);
  }
}

const success = (data: unknown): object => ({
  status: { code: 1000, description: 'Success' },
  data,
});
const absent = (): Failure => new Failure(404, 1104, 'Data not found');

function read<Shape extends z.ZodMiniType>(shape: Shape, input: unknown): z.output<Shape> {
  const parsed = shape.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Failure(
    400,
    issue?.input === undefined ? 1101 : 1102,
    `Check ${issue?.path.join('.')}`,
  );
}

function requireHeaders({ headers, url }: FastifyRequest, now: Date): void {
  if (!headers.requestuid || !headers.resourceownerid)
    throw new Failure(400, 9100, 'Missing headers');
  if (url.endsWith('/oauth/token')) return;
  const expiresAt = /^Bearer sandbox-(\d+)$/.exec(headers.authorization ?? '')?.[1];
  if (!expiresAt || Number(expiresAt) * 1000 <= now.getTime())
    throw new Failure(401, 9300, 'Invalid or expired token');
}

export function serveScb(app: FastifyInstance, db: Db): void {
  const issue = (bill: Bill): Promise<void> => writeRecord(db, BILLS, bill.ref1, bill);
  app.addHook('preHandler', async (request) => requireHeaders(request, db.now()));
  app.setErrorHandler((error, _request, reply) => {
    if (!(error instanceof Failure)) throw error;
    return reply
      .status(error.httpStatus)
      .send({ status: { code: error.code, description: error.message } });
  });

  app.post('/v1/oauth/token', async ({ body }) => {
    const given = read(
      z.object({ applicationKey: z.string(), applicationSecret: z.string() }),
      body,
    );
    if (
      given.applicationKey !== SCB_SANDBOX.SCB_API_KEY ||
      given.applicationSecret !== SCB_SANDBOX.SCB_API_SECRET
    )
      throw new Failure(401, 9500, 'Invalid credentials');
    const expiresAt = Math.floor(db.now().getTime() / 1000) + TOKEN_SECONDS;
    return success({
      accessToken: `sandbox-${expiresAt}`,
      tokenType: 'Bearer',
      expiresIn: TOKEN_SECONDS,
      expiresAt,
    });
  });

  app.post('/v1/payment/qrcode/create', async ({ body }) => {
    const { amount: satang, ref1, ref2, ref3 } = read(qrRequest, body);
    await issue({ kind: 'PromptPay', ref1, ref2, ref3, satang });
    return success({
      qrRawData: billPayment({ billerId, amount: satang / 100, ref1, ref2, ref3 }),
    });
  });

  app.post('/v3/deeplink/transactions', async ({ body, headers }, reply) => {
    if (headers.channel !== 'scbeasy') throw new Failure(400, 9100, 'Missing channel');
    const {
      billPayment: bill,
      sessionValidityPeriod,
      merchantMetaData,
    } = read(deeplinkRequest, body);
    const { paymentAmount: satang, ref1, ref2, ref3 } = bill;
    const expiresAt = addMs(db.now(), sessionValidityPeriod * 1000).toISOString();
    const link = { linkId: randomUUID(), expiresAt, ...merchantMetaData };
    await issue({ kind: 'SCB Easy', ref1, ref2, ref3, satang, ...link });
    // A web page plays the bank's app.
    const deeplinkUrl = new URL(`/sandbox/scb/easy/${ref1}`, merchantMetaData.callbackUrl).href;
    const made = { transactionId: link.linkId, deeplinkUrl, userRefId: randomUUID() };
    return reply.status(201).send(success(made));
  });

  app.get<{ Params: { linkId: string } }>('/v2/transactions/:linkId', async ({ params }) => {
    const [found] = await readRecords<Bill>(db, BILLS, params);
    if (!found) throw absent();
    const { ref1, ref2, ref3, satang, expiresAt = '' } = found.body;
    const [paid] = await readTransfers(db, { ref1, billerId });
    const unpaidStatus = new Date(expiresAt) <= db.now() ? 5 : 0;
    return success({
      transactionId: params.linkId,
      transactionType: 'PURCHASE',
      paidAmount: (paid?.satang ?? 0) / 100,
      billPayment: { paymentAmount: satang / 100, accountTo: billerId, ref1, ref2, ref3 },
      statusCode: paid ? 1 : unpaidStatus,
    });
  });

  app.post('/v1/payment/ewallets/qrcode/create', async ({ body }) => {
    const { outTradeNo, totalFee } = read(z.object({ ...trade, totalFee: bahtText }), body);
    if (await readBill(db, outTradeNo)) throw new Failure(400, 1111, 'Duplicate outTradeNo');
    await issue({ kind: 'WeChat Pay', ref1: outTradeNo, satang: totalFee });
    return success({ codeUrl: `weixin://wxpay/bizpayurl?pr=SANDBOX${outTradeNo}` });
  });

  app.post('/v1/payment/ewallets/inquire', async ({ body }) => {
    const { outTradeNo: ref1 } = read(z.object(trade), body);
    if (!(await readBill(db, ref1))) throw absent();
    const [paid] = await readTransfers(db, { ref1, billerId });
    return success(
      paid
        ? { transactionId: paid.transRef, amount: wireBaht(paid.satang), tradeState: 'SUCCESS' }
        : { tradeState: 'NOTPAY' },
    );
  });

  app.get('/v1/payment/billpayment/inquiry', async ({ query }) => {
    const { reference1: ref1, transactionDate: day } = read(inquiry, query);
    const found = await readTransfers(db, { kind: 'PromptPay', ref1, day, billerId });
    if (found.length === 0) throw absent();
    return success(found.map(recordOf));
  });

  app.get<{ Params: { transRef: string } }>(
    '/v1/payment/billpayment/transactions/:transRef',
    async ({ params, query }) => {
      const { sendingBank } = read(
        z.object({ sendingBank: z.string().check(z.regex(/^\d{3}$/)) }),
        query,
      );
      const [found] = await readTransfers(db, { transRef: params.transRef });
      if (!found || sendingBank !== '014') throw absent();
      const { transRef, ref1, ref2, ref3 } = found;
      const party = (name: string, type: string, value: string): object => ({
        displayName: name,
        name,
        proxy: { type, value },
        account: { type: '', value: '' },
      });
      return success({
        transRef,
        sendingBank,
        receivingBank: '014',
        amount: wireBaht(found.satang),
        ref1,
        ref2,
        ref3,
        transDate: found.day.replaceAll('-', ''),
        transTime: wireTime(new Date(found.at)).slice(11),
        sender: party('Sandbox Payer', '', ''),
        receiver: party('Sandbox Biller', 'BILLERID', found.billerId),
      });
    },
  );
}
