import type { Db, Tx } from '@krapao/db';
import { isHeldAfterRestore } from '@krapao/http';
import { readIssuer, taxNumbering } from '@krapao/payments/server';
import { eq } from 'drizzle-orm';
import { type DocumentContent, documents, heldDocuments } from '../schema';

const PREFIXES = { invoice: 'INV', credit_note: 'CN' };
const numbering = taxNumbering('shop.serials', Object.values(PREFIXES));

/** The counter stays locked until the commit, so it is the last lock that a transaction takes. */
async function giveNumber(tx: Tx, content: DocumentContent): Promise<void> {
  const issuer = await readIssuer(tx);
  const { number } = await numbering.next(tx, PREFIXES[content.kind], tx.now());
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

export const taxDocumentSeries = numbering.extension;
