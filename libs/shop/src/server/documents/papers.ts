import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readIssuer } from '@krapao/payments/server';
import { PDF_TYPE } from '@krapao/pdf';
import { eq } from 'drizzle-orm';
import { findOrder } from '../orders/rows';
import { type Buyer, documents } from '../schema';
import { unseal } from '../sealing';
import { packingSlip } from './packing-slip';
import { taxPdf } from './tax-pdf';

/** One of an order's tax documents, or without a number its packing slip. */
export type Papers = Download<{ id: number; number?: string }>;

export function orderPapers(keys: Keys): Papers {
  return defineDownload(keys, 'checkout/paper', async (db, { id, number }) => {
    const order = await findOrder(db, id);
    if (!order) return undefined;
    if (number === undefined) {
      if (!order.shipTo) return undefined;
      const body = await packingSlip(order, order.shipTo, await readIssuer(db));
      return { name: `packing-slip-${id}.pdf`, type: PDF_TYPE, body };
    }
    const all = await db.select().from(documents).where(eq(documents.orderId, id));
    const document = all.find((one) => one.number === number);
    const invoice = all.find(({ kind }) => kind === 'invoice');
    if (!document || !invoice) return undefined;
    const buyer = unseal<Buyer>(keys, order.sealedBuyer);
    return {
      name: `${number}.pdf`,
      type: PDF_TYPE,
      body: await taxPdf({ document, invoice, order, buyer }),
    };
  });
}
