import type { Extension } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { documentNumber, type OwnDocument, ownTaxDocuments } from '@krapao/payments/server';
import { between, eq } from 'drizzle-orm';
import { accountNames } from '../ledger-terms';
import { type Buyer, documents, orders, serials } from '../schema';
import { unseal } from '../sealing';

/** A series' counter stays locked until its document commits, so none can turn up behind a later one. */
export const documentsForBooks = (keys: Keys): Extension =>
  ownTaxDocuments.extend({
    salesAccount: accountNames['sales-shop'],
    async after(db, known, limit) {
      const found: OwnDocument[] = [];
      for (const { series, last } of await db.select().from(serials).orderBy(serials.series)) {
        const from = known[series] ?? 0;
        if (from >= last || found.length >= limit) continue;
        const rows = await db
          .select({ document: documents, sealedBuyer: orders.sealedBuyer })
          .from(documents)
          .innerJoin(orders, eq(orders.id, documents.orderId))
          .where(
            between(
              documents.number,
              documentNumber(series, from + 1),
              documentNumber(series, last),
            ),
          )
          .orderBy(documents.number)
          .limit(limit - found.length);
        for (const { document, sealedBuyer } of rows)
          found.push({
            ...document,
            series,
            serial: Number(document.number.slice(series.length + 1)),
            kind: document.kind === 'invoice' ? 'full' : 'credit_note',
            buyer: unseal<Buyer>(keys, sealedBuyer),
          });
      }
      return found;
    },
  });
