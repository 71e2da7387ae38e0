import type { Db } from '@krapao/db';
import { html, readRecords, type StandIn } from '@krapao/http/stand-in';
import { randomDigits } from '@krapao/keys';
import { addMs, formatBaht, MINUTE_MS } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { sealEnvelope } from '../../providers/2c2p/envelope';
import { wireSatang } from '../../providers/gateway';
import { callBack, mannerFields, readManner, rejection, sendPage, wantsPage } from '../paying';
import { actionEnv, serveAction } from './action';
import { sealAs2c2p, serveEnvelope, TWOC2P_SANDBOX } from './envelope';
import { NAME, readInvoice, resultOf, writeInvoice, type Invoice } from './invoices';

import { refundControls, refundForm } from './refund-controls';

const invoiceNo = z.string().check(z.regex(/^[A-Za-z0-9]{1,50}$/));
const tokenRequest = z.object({
  invoiceNo,
  description: z.string().check(z.minLength(1), z.maxLength(250)),
  amount: wireSatang.check(z.positive()),
  currencyCode: z.literal('THB'),
  paymentChannel: z.optional(z.array(z.literal('CC'))),
  idempotencyID: z.optional(z.string()),
  request3DS: z.optional(z.enum(['Y', 'F', 'N'])),
  paymentExpiry: z.optional(z.string().check(z.regex(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/))),
  frontendReturnUrl: z.url(),
  backendReturnUrl: z.url(),
});

function service(app: FastifyInstance, db: Db): void {
  serveEnvelope(app, '/payment/4.3/paymentToken', tokenRequest, async (request) => {
    const { amount: satang, paymentExpiry, ...fields } = request;
    const earlier = await readInvoice(db, request.invoiceNo);
    if (earlier && (!earlier.idempotencyID || earlier.idempotencyID !== request.idempotencyID))
      return { respCode: '9015', respDesc: 'Existing invoice number' };
    const expiry = paymentExpiry
      ? new Date(`${paymentExpiry.replace(' ', 'T')}+07:00`)
      : addMs(db.now(), 20 * MINUTE_MS);
    if (!earlier)
      await writeInvoice(db, {
        ...fields,
        satang,
        expiresAt: expiry.toISOString(),
        refundedSatang: 0,
      });
    const page = new URL(`/sandbox/2c2p/card/${request.invoiceNo}`, request.frontendReturnUrl);
    return {
      paymentToken: request.invoiceNo,
      webPaymentUrl: page.href,
      respCode: '0000',
      respDesc: 'Success',
    };
  });
  serveEnvelope(app, '/payment/4.3/paymentInquiry', z.object({ invoiceNo }), async (request) => {
    const invoice = await readInvoice(db, request.invoiceNo);
    return invoice ? resultOf(invoice, db.now()) : { respCode: '2002', respDesc: 'Not found' };
  });
  serveAction(app, db);
}

const ECI_FIELD = html`<label>
  3-D Secure
  <select name="eci">
    <option value="">passed</option>
    <option value="06">only attempted</option>
    <option value="07">skipped</option>
  </select>
</label>`;

function controls(app: FastifyInstance, db: Db): void {
  refundControls(app, db);
  app.get<{ Params: { invoiceNo: string } }>('/2c2p/card/:invoiceNo', async ({ params }, reply) => {
    const invoice = await readInvoice(db, params.invoiceNo);
    if (!invoice) throw rejection(404, 'No such invoice.');
    const form = html`<form method="post" action="/sandbox/2c2p/pay">
      <p>${invoice.description}<br />Test card 4111 1111 1111 1111</p>
      <button>Pay ${formatBaht(invoice.satang)}</button>
      <button name="decline" value="yes">Decline the card</button>
      ${mannerFields(invoice.invoiceNo, invoice.satang, ECI_FIELD)}
    </form>`;
    return sendPage(
      reply,
      '2C2P card payment',
      html`${form}${invoice.paid && refundForm(invoice)}`,
    );
  });

  app.post<{ Body?: { decline?: string; eci?: string } }>('/2c2p/pay', async (request, reply) => {
    const { reference, satang, callback } = readManner(request.body);
    const invoice = await readInvoice(db, reference);
    if (!invoice) throw rejection(404, 'No such invoice.');
    if (!invoice.paid && new Date(invoice.expiresAt) > db.now()) {
      const paid = {
        satang: satang ?? invoice.satang,
        tranRef: randomDigits(9),
        eci: request.body?.eci || (invoice.request3DS === 'F' ? '05' : '07'),
        at: db.now().toISOString(),
      };
      Object.assign(invoice, request.body?.decline ? { declined: true } : { paid });
      // A forger tells us that it was paid, and pays nothing.
      if (callback !== 'forged') await writeInvoice(db, invoice);
    }
    const result = resultOf(invoice, db.now());
    const forged = { merchantID: TWOC2P_SANDBOX.TWOC2P_MERCHANT_ID, ...result };
    const payload = await (callback === 'forged'
      ? sealEnvelope(forged, 'another key')
      : sealAs2c2p(result));
    await callBack(app, db, {
      standIn: NAME,
      path: new URL(invoice.backendReturnUrl).pathname,
      payload,
      callback,
    });
    return wantsPage(request) ? reply.redirect(invoice.frontendReturnUrl, 303) : result;
  });
}

export const twoC2pStandIn: StandIn = {
  name: NAME,
  title: '2C2P card payments',
  realKey: 'TWOC2P_SECRET_KEY',
  env: (url) => ({ ...TWOC2P_SANDBOX, TWOC2P_URL: url, ...actionEnv(url) }),
  service,
  controls,
  async panel(db) {
    const invoices = (await readRecords<Invoice>(db, NAME)).slice(0, 8);
    if (invoices.length === 0) return html`<p>A payment by bank card shows here.</p>`;
    return html`<ul class="choices">
      ${invoices.map(
        ({ body }) =>
          html`<li>
            <a href="/sandbox/2c2p/card/${body.invoiceNo}">
              ${formatBaht(body.satang)} · ${String(resultOf(body, db.now()).respDesc)}
              <small
                >${body.invoiceNo}${body.refundedSatang > 0 && ` · ${formatBaht(body.refundedSatang)} refunded`}</small
              >
            </a>
          </li>`,
      )}
    </ul>`;
  },
};
