import type { Db } from '@krapao/db';
import { html, type Html } from '@krapao/http/stand-in';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { rejection, wantsPage } from '../paying';
import { NAME, readInvoice, REFUND_MODES, writeInvoice, type Invoice } from './invoices';

const MODES = Object.keys(REFUND_MODES) as (keyof typeof REFUND_MODES)[];

const order = z.object({
  reference: z.string(),
  /** What becomes of this invoice's refunds from now on. `pay` and `reject` also end pending ones. */
  mode: z.enum([...MODES, 'unsettled']),
});

function withMode(invoice: Invoice, mode: z.output<typeof order>['mode']): Invoice {
  if (mode === 'unsettled') return { ...invoice, unsettled: true };
  const changed = { ...invoice, unsettled: false, refundMode: mode };
  if (mode !== 'pay' && mode !== 'reject') return changed;
  for (const refund of changed.refunds?.filter(({ status }) => status === 'RP') ?? []) {
    [, refund.status] = REFUND_MODES[mode];
    if (mode === 'reject') changed.refundedSatang -= refund.satang;
  }
  return changed;
}

export function refundControls(app: FastifyInstance, db: Db): void {
  app.post('/2c2p/refunds', async (request, reply) => {
    const { data } = order.safeParse(request.body);
    const invoice = data && (await readInvoice(db, data.reference));
    if (!data || !invoice) throw rejection(400, 'Give a known reference and a mode.');
    await writeInvoice(db, withMode(invoice, data.mode));
    return wantsPage(request) ? reply.redirect(`/sandbox/#${NAME}`, 303) : {};
  });
}

export const refundForm = ({ invoiceNo }: Invoice): Html =>
  html`<form method="post" action="/sandbox/2c2p/refunds">
    <input type="hidden" name="reference" value="${invoiceNo}" />
    <p>
      Its refunds:
      ${[...MODES, 'unsettled'].map((mode) => html`<button name="mode" value="${mode}">${mode}</button> `)}
    </p>
  </form>`;
