import { type Db, onlyRow, type Tx } from '@krapao/db';
import { isHeldAfterRestore, numberedSeries } from '@krapao/http';
import { documentNumber, readIssuer, seriesBetween, taxYearOf } from '@krapao/payments/server';
import { eq, sql } from 'drizzle-orm';
import { type DocumentContent, documents, heldDocuments, serials } from '../schema';

const PREFIXES = { invoice: 'INV', credit_note: 'CN' };

/** The counter stays locked until the commit, so it is the last lock that a transaction takes. */
async function giveNumber(tx: Tx, content: DocumentContent): Promise<void> {
  const issuer = await readIssuer(tx);
  const series = `${PREFIXES[content.kind]}${taxYearOf(tx.now())}`;
  const { last } = onlyRow(
    await tx
      .insert(serials)
      .values({ series, last: 1 })
      .onConflictDoUpdate({ target: serials.series, set: { last: sql`${serials.last} + 1` } })
      .returning(),
  );
  const number = documentNumber(series, last);
  await tx.insert(documents).values({ ...content, number, issuer, issuedAt: tx.now() });
}

/** A credit note also waits while its order's invoice does. */
export async function issue(tx: Tx, content: DocumentContent): Promise<void> {
  const { orderId } = content;
  const mustWait =
    (await isHeldAfterRestore(tx)) ||
    (await tx.$count(heldDocuments, eq(heldDocuments.orderId, orderId))) > 0;
  if (mustWait) await tx.insert(heldDocuments).values({ orderId, content });
  else await giveNumber(tx, content);
}

export async function issueHeldDocuments(db: Db): Promise<void> {
  if (await isHeldAfterRestore(db)) return;
  for (const { id } of await db.select().from(heldDocuments).orderBy(heldDocuments.id)) {
    await db.transaction(async (tx) => {
      const [held] = await tx.delete(heldDocuments).where(eq(heldDocuments.id, id)).returning();
      if (held) await giveNumber(tx, held.content);
    });
  }
}

export const taxDocumentSeries = numberedSeries.extend({
  async list(db, since) {
    const stored = await db.select().from(serials);
    return seriesBetween(Object.values(PREFIXES), since, db.now()).map((series) => ({
      series,
      last: stored.find((one) => one.series === series)?.last ?? 0,
    }));
  },
  async resume(tx, series, last) {
    const lost = sql`${serials.lost} + ${last} - ${serials.last}`;
    await tx
      .insert(serials)
      .values({ series, last, lost: last })
      .onConflictDoUpdate({ target: serials.series, set: { last, lost } });
  },
});
