import type { Db } from '@krapao/db';
import { html, type Html, readRecord, readRecords, writeRecord } from '@krapao/http/stand-in';
import { formatBaht, formatHundredths, parseAmountOrZero } from '@krapao/thai';
import type { FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import {
  balanceOf,
  callBack,
  type Mode,
  modeOf,
  MODES,
  NAME,
  setBalance,
  setMode,
  type WePayOrder,
  withAccount,
} from './records';

const choice = z.object({
  mode: z.enum(Object.keys(MODES) as Mode[]),
  /** For this mobile or first reference alone. */
  ref1: z.optional(z.string()),
});
const decision = z.object({
  dest_ref: z.string(),
  result: z.enum(['deliver', 'fail']),
  callback: z._default(z.boolean(), true),
});
const balance = z.object({ baht: z.pipe(z.string(), z.transform(parseAmountOrZero)) });

const backToPage = (reply: FastifyReply): FastifyReply =>
  reply.request.headers.accept?.includes('text/html')
    ? reply.redirect('/sandbox/', 303)
    : reply.send({});

function decide(
  db: Db,
  reference: string,
  result: 'deliver' | 'fail',
): Promise<WePayOrder | undefined> {
  return withAccount(db, async (tx, before) => {
    const order = await readRecord<WePayOrder>(tx, NAME, reference);
    if (order?.result !== 'wait') return undefined;
    await writeRecord(tx, NAME, reference, { ...order, result });
    if (result === 'fail') await setBalance(tx, before + order.costSatang);
    return { ...order, result };
  });
}

export function wePayControls(app: FastifyInstance, db: Db): void {
  app.post('/wepay/mode', async ({ body }, reply) => {
    const { data } = choice.safeParse(body);
    if (!data)
      return reply.status(400).send({ message: `mode is one of ${Object.keys(MODES).join(', ')}` });
    await setMode(db, data.mode, data.ref1);
    return backToPage(reply);
  });

  app.post('/wepay/decide', async ({ body }, reply) => {
    const { data } = decision.safeParse(body);
    const order = data && (await decide(db, data.dest_ref, data.result));
    if (!order)
      return reply.status(400).send({ message: 'Give a waiting order’s dest_ref, and a result.' });
    if (data.callback) await callBack(app, db, order);
    return backToPage(reply);
  });

  app.post('/wepay/balance', async ({ body }, reply) => {
    const satang = balance.safeParse(body).data?.baht;
    if (typeof satang !== 'number')
      return reply.status(400).send({ message: 'Give baht, as text.' });
    await withAccount(db, (tx) => setBalance(tx, satang));
    return backToPage(reply);
  });
}

const RESULT_WORDS = { wait: 'In progress', deliver: 'Delivered', fail: 'Failed' };

function orderRow(order: WePayOrder): Html {
  const buttons = html`<button name="result" value="deliver">Deliver</button>
    <button name="result" value="fail">Fail</button>`;
  return html`<form method="post" action="/sandbox/wepay/decide">
    <p>
      <input type="hidden" name="dest_ref" value="${order.dest_ref}" />
      ${formatBaht(order.costSatang)} to ${order.company} ${order.ref1} ·
      ${RESULT_WORDS[order.result]}
      <small>${order.dest_ref} · ${order.transaction_id}</small>
      ${order.result === 'wait' && buttons}
    </p>
  </form>`;
}

const SAMPLE_BILL = encodeURIComponent('|099400016550100\r123456789012\r670429\r64922');

export async function wePayPanel(db: Db): Promise<Html> {
  const mode = await modeOf(db);
  const latest = (await readRecords<WePayOrder>(db, NAME)).slice(0, 8);
  return html`<p>
      <a href="/bills?code=${SAMPLE_BILL}">Open a sample electricity bill</a>, as if scanned
    </p>
    <form method="post" action="/sandbox/wepay/mode">
      <label>
        The next top-up or bill
        <select name="mode">
          ${Object.entries(MODES).map(([value, text]) => html`<option value="${value}" ${value === mode && 'selected'}>${text}</option>`)}
        </select>
      </label>
      <button>Use</button>
    </form>
    <form method="post" action="/sandbox/wepay/balance">
      <label
        >Our balance there <input name="baht" value="${formatHundredths(await balanceOf(db))}"
      /></label>
      <button>Change</button>
    </form>
    ${latest.map(({ body }) => orderRow(body))}`;
}
