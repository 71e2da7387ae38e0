import type { Db } from '@krapao/db';
import { html, readRecords, writeRecord, type Html, type StandIn } from '@krapao/http/stand-in';
import { randomDigits } from '@krapao/keys';
import { urlPathOf } from '@krapao/protocol';
import { bangkokDay, formatBaht } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import { SCB_CALLBACK } from '../../providers/scb/callback';
import { callBack, mannerFields, readManner, rejection, sendPage, wantsPage } from '../paying';
import {
  BILLS,
  confirmationOf,
  NAME,
  readBill,
  readTransfers,
  SCB_SANDBOX,
  TRANSFERS,
  type Bill,
} from './bank';
import { serveScb } from './service';
import { slipPicture } from './slip-picture';

const ANOTHER_BILLER = '010559900009999';

const payForm = ({ ref1, satang }: Bill, fields: Html): Html =>
  html`<form method="post" action="/sandbox/scb/pay">
    <button>Pay ${formatBaht(satang)}</button>${mannerFields(ref1, satang, fields)}
  </form>`;

/** A PromptPay QR can be paid at any time and any number of times. The others only once. */
async function isPayable(db: Db, { kind, ref1, expiresAt }: Bill): Promise<boolean> {
  if (expiresAt && new Date(expiresAt) <= db.now()) return false;
  return kind === 'PromptPay' || (await readTransfers(db, { ref1 })).length === 0;
}

function controls(app: FastifyInstance, db: Db): void {
  app.post<{ Body?: { elsewhere?: string; inApp?: string } }>(
    '/scb/pay',
    async (request, reply) => {
      const { reference, satang, callback } = readManner(request.body);
      const bill = await readBill(db, reference);
      if (!bill) throw rejection(404, 'No such QR.');
      if (!(await isPayable(db, bill))) throw rejection(409, 'It has been paid, or has expired.');

      const { elsewhere, inApp } = request.body ?? {};
      const day = bangkokDay(db.now());
      const transfer = {
        ...bill,
        satang: satang ?? bill.satang,
        day,
        at: db.now().toISOString(),
        transRef: day.replaceAll('-', '') + randomDigits(12),
        billerId: elsewhere ? ANOTHER_BILLER : SCB_SANDBOX.SCB_BILLER_ID,
      };
      // A forger tells us that it was paid, and pays nothing.
      if (callback !== 'forged') await writeRecord(db, TRANSFERS, transfer.transRef, transfer);
      const payload = confirmationOf(transfer);
      if (!elsewhere)
        await callBack(app, db, {
          standIn: NAME,
          path: urlPathOf(SCB_CALLBACK),
          payload,
          callback,
        });
      if (wantsPage(request))
        return reply.redirect((inApp && bill.callbackUrl) || `/sandbox/#${NAME}`, 303);
      return { transRef: transfer.transRef, slipPath: `/sandbox/scb/slips/${transfer.transRef}` };
    },
  );

  app.get<{ Params: { ref1: string } }>('/scb/easy/:ref1', async ({ params }, reply) => {
    const bill = await readBill(db, params.ref1);
    if (!bill?.callbackUrl) throw rejection(404, 'No such link.');
    const form = (await isPayable(db, bill))
      ? payForm(bill, html`<input type="hidden" name="inApp" value="yes" />`)
      : html`<p>This link has been paid, or has expired.</p>`;
    return sendPage(
      reply,
      'SCB Easy',
      html`${form}<a href="${bill.callbackUrl}">Back to the app</a>`,
    );
  });

  app.get<{ Params: { transRef: string } }>('/scb/slips/:transRef', async ({ params }, reply) => {
    const [transfer] = await readTransfers(db, { transRef: params.transRef });
    if (!transfer) throw rejection(404, 'No such slip.');
    return reply.type('image/png').send(await slipPicture(transfer));
  });
}

async function billItem(db: Db, bill: Bill): Promise<Html> {
  const slips = (await readTransfers(db, { ref1: bill.ref1 })).map(
    ({ transRef, satang }) =>
      html`<p>
        Paid ${formatBaht(satang)}:
        <a href="/sandbox/scb/slips/${transRef}" download="slip.png">slip ${transRef}</a>
      </p>`,
  );
  const elsewhere = html`<label
    >To another payee <input type="checkbox" name="elsewhere"
  /></label>`;
  return html`<li>
    <b>${bill.kind}</b> <small>${bill.ref1}</small>
    ${slips}${(await isPayable(db, bill)) && payForm(bill, bill.kind === 'PromptPay' ? elsewhere : html``)}
  </li>`;
}

export const scbStandIn: StandIn = {
  name: NAME,
  title: 'SCB: PromptPay, SCB Easy, WeChat Pay',
  realKey: 'SCB_API_KEY',
  env: (url) => ({ ...SCB_SANDBOX, SCB_URL: url }),
  service: serveScb,
  controls,
  async panel(db) {
    const bills = (await readRecords<Bill>(db, BILLS)).slice(0, 6);
    if (bills.length === 0) return html`<p>A QR that is waiting to be paid shows here.</p>`;
    return html`<small>A PromptPay QR stays payable: pay it again, or after its countdown.</small>
      <ul class="inbox">
        ${await Promise.all(bills.map(({ body }) => billItem(db, body)))}
      </ul>`;
  },
};
