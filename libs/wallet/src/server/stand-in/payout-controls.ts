import type { Db } from '@krapao/db';
import { faultOf, html, readRecords, writeRecord, type Html } from '@krapao/http/stand-in';

import { formatBaht } from '@krapao/thai';
import type { FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import {
  claimsOf,
  modeOf,
  MODES,
  NAME,
  resultOf,
  RESULTS,
  type PayoutRecord,
} from './payout-records';

const decision = z.object({
  UTR: z.string(),
  result: z.enum(['pay', 'reject', 'return', 'timeout']),
  /** What was really paid, where it is not what was asked for. */
  satang: z.optional(z.int()),
  notify: z._default(z.boolean(), true),
});

const backToPage = (reply: FastifyReply): FastifyReply =>
  reply.request.headers.accept?.includes('text/html')
    ? reply.redirect('/sandbox/', 303)
    : reply.send({});

export function payoutControls(app: FastifyInstance, db: Db): void {
  app.post<{ Body?: { mode?: string } }>('/payouts/mode', async ({ body }, reply) => {
    if (!Object.hasOwn(MODES, body?.mode ?? '')) {
      return reply.status(400).send({ message: `mode is one of ${Object.keys(MODES).join(', ')}` });
    }
    await writeRecord(db, 'mode', NAME, { mode: body?.mode });
    return backToPage(reply);
  });

  app.post('/payouts/decide', async ({ body }, reply) => {
    const { data } = decision.safeParse(body);
    const [found] = data ? await readRecords<PayoutRecord>(db, NAME, { UTR: data.UTR }) : [];
    if (!data || !found)
      return reply.status(400).send({ message: 'Give a known UTR and a result.' });
    const payout = {
      ...found.body,
      result: data.result,
      satang: data.satang ?? found.body.satang,
      dueAt: 0,
    };
    await writeRecord(db, NAME, found.key, payout);

    if (data.notify && payout.notificationUrl) {
      // Through the server's own router, so that no notification can leave this process.
      const url = new URL(payout.notificationUrl).pathname;
      const message = {
        method: 'POST',
        url,
        // Plain JSON. 2C2P does not publish how it makes the signature.
        headers: { 'x-signature': 'sandbox' },
        payload: claimsOf(payout, db.now()),
      } as const;
      await app.inject(message);
      if ((await faultOf(db, NAME)) === 'repeating') await app.inject(message);
    }
    return backToPage(reply);
  });
}

function payoutRow(payout: PayoutRecord, now: Date): Html {
  const result = resultOf(payout, now);
  const open = result === 'wait' || result === 'timeout';
  const choices = open ? ['Pay', 'Reject'] : result === 'pay' ? ['Return'] : [];
  return html`<form method="post" action="/sandbox/payouts/decide">
    <p>
      <input type="hidden" name="UTR" value="${payout.UTR}" />
      ${formatBaht(payout.satang)} to ${payout.to} · ${RESULTS[result][1]}
      <small>${payout.UTR}</small>
      ${choices.map((choice) => html`<button name="result" value="${choice.toLowerCase()}">${choice}</button> `)}
    </p>
  </form>`;
}

export async function payoutPanel(db: Db): Promise<Html> {
  const mode = await modeOf(db);
  const payouts = (await readRecords<PayoutRecord>(db, NAME)).slice(0, 8);
  return html`<form method="post" action="/sandbox/payouts/mode">
      <label>
        The next withdrawal
        <select name="mode">
          ${Object.entries(MODES).map(
            ([value, text]) =>
              html`<option value="${value}" ${value === mode && 'selected'}>${text}</option>`,
          )}
        </select>
      </label>
      <button>Set</button>
    </form>
    ${payouts.map(({ body }) => payoutRow(body, db.now()))}`;
}
