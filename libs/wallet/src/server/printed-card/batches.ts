import { onlyRow, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { randomDigits, type Keys } from '@krapao/keys';
import { recordAudit } from '@krapao/staff/server';
import { and, count, desc, eq, isNull } from 'drizzle-orm';
import { ACTIVATION_CODE_LENGTH } from '../../contract';
import {
  cancelCardBatch,
  createCardBatch,
  listCardBatches,
  revealCardBatch,
} from '../../contract/staff';
import { cardNumberOf } from '../card/issue-card';
import { cardBatches, printedCards } from '../schema';

/** Derived, like the CVV, so that a copy of the database activates nothing. */
export function activationCodeOf(keys: Keys, cardNo: string): string {
  const digest = BigInt(`0x${keys.hash('card-activation', cardNo)}`);
  return digest.toString().slice(-ACTIVATION_CODE_LENGTH);
}

/** A printed card's serial begins with 1, and any other with 0, so the two never meet. */
export async function issueBatch(tx: Tx, label: string, size: number): Promise<number> {
  const batch = { label, createdAt: tx.now() };
  const { id: batchId } = onlyRow(await tx.insert(cardBatches).values(batch).returning());
  for (let missing = size; missing > 0;) {
    const drawn = Array.from({ length: missing }, () => ({
      batchId,
      cardNo: cardNumberOf(`1${randomDigits(10)}`),
    }));
    missing -= (await tx.insert(printedCards).values(drawn).onConflictDoNothing().returning())
      .length;
  }
  return batchId;
}

export function batchCalls(keys: Keys): Handler[] {
  return [
    handle(listCardBatches, async ({ db }) => {
      const rows = await db
        .select({ batch: cardBatches, size: count(), linked: count(printedCards.memberId) })
        .from(cardBatches)
        .innerJoin(printedCards, eq(printedCards.batchId, cardBatches.id))
        .groupBy(cardBatches.id)
        .orderBy(desc(cardBatches.id));
      return rows.map(({ batch, ...counts }) => ({
        ...batch,
        ...counts,
        at: batch.createdAt.toISOString(),
      }));
    }),
    handle(createCardBatch, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const batchId = await issueBatch(tx, input.label, input.size);
        const subject = `card-batch:${batchId}`;
        await recordAudit(tx, caller, { action: 'wallet.issue-batch', subject, details: input });
        return { batchId };
      }),
    ),
    handle(revealCardBatch, ({ db, caller, input: { batchId } }) =>
      db.transaction(async (tx) => {
        const subject = `card-batch:${batchId}`;
        await recordAudit(tx, caller, { action: 'wallet.view-batch', subject });
        const unused = await tx
          .select({ cardNo: printedCards.cardNo })
          .from(printedCards)
          .where(and(eq(printedCards.batchId, batchId), isNull(printedCards.memberId)))
          .orderBy(printedCards.cardNo);
        return unused.map(({ cardNo }) => ({
          cardNo,
          activationCode: activationCodeOf(keys, cardNo),
        }));
      }),
    ),
    handle(cancelCardBatch, ({ db, caller, input: { batchId } }) =>
      db.transaction(async (tx) => {
        await tx.update(cardBatches).set({ cancelled: true }).where(eq(cardBatches.id, batchId));
        const subject = `card-batch:${batchId}`;
        await recordAudit(tx, caller, { action: 'wallet.cancel-batch', subject });
        return {};
      }),
    ),
  ];
}
