import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import { onApproval, recordAudit } from '@krapao/staff/server';
import { count, desc, eq, getTableColumns } from 'drizzle-orm';
import { issueBatch, listBatches, listCodes, withdrawBatch } from '../../contract';
import { batches, codes } from '../schema';
import { CODE_PURPOSE } from './free-months';
import { batchIssue, issueCodes, proposeBatch } from './issue-batch';

export function batchCalls(keys: Keys): Handler[] {
  return [
    handle(listBatches, async ({ db }) => {
      const rows = await db
        .select({ ...getTableColumns(batches), count: count(), used: count(codes.usedAt) })
        .from(batches)
        .innerJoin(codes, eq(codes.batchId, batches.id))
        .groupBy(batches.id)
        .orderBy(desc(batches.id));
      return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
    }),
    handleOnce(issueBatch, {
      commit: (tx, { caller, input }) => proposeBatch(tx, keys, caller, input),
    }),
    onApproval(keys, batchIssue, (tx, terms) => issueCodes(tx, keys, terms)),
    handle(withdrawBatch, ({ db, caller, input: { batchId } }) =>
      db.transaction(async (tx) => {
        const found = await tx
          .update(batches)
          .set({ withdrawn: true })
          .where(eq(batches.id, batchId))
          .returning();
        if (found.length === 0) throw commonErrors.refusal('not_found');
        await recordAudit(tx, caller, {
          action: 'pro-codes.withdraw',
          subject: `batch:${batchId}`,
        });
        return {};
      }),
    ),
    handle(listCodes, ({ db, caller, input: { batchId } }) =>
      db.transaction(async (tx) => {
        await recordAudit(tx, caller, { action: 'pro-codes.view', subject: `batch:${batchId}` });
        const rows = await tx
          .select()
          .from(codes)
          .where(eq(codes.batchId, batchId))
          .orderBy(codes.hash);
        return rows.map(({ encrypted, usedAt }) => ({
          code: keys.decrypt(CODE_PURPOSE, encrypted).replace(/(.{4})(?=.)/g, '$1-'),
          usedAt: usedAt?.toISOString() ?? null,
        }));
      }),
    ),
  ];
}
