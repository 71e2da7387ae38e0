import type { Queryable, Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { filesView, listedFile } from '@krapao/media/server';
import { lockMember } from '@krapao/member/server';
import { MINUTE_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import type { Improvement } from '../../contract';
import { adoptFiles } from '../items/change-items';
import { improvements, items } from '../schema';
import { rebuildItem } from './rebuild-item';

// A step holds the member's lock, which their payments also need.
const ITEMS_A_STEP = 50;
// The screen cannot be left while it runs, so a lost job must not count as running for ever.
const STALLED_MS = 5 * MINUTE_MS;

export const improveStep = defineJob<{ memberId: string }>('gallery.improve');

export async function readImprovement(
  db: Queryable,
  memberId: string,
): Promise<Improvement | null> {
  const [run] = await db.select().from(improvements).where(eq(improvements.memberId, memberId));
  if (!run) return null;
  const { total, done, changed, afterId, advancedAt } = run;
  const unfinished = db.now().getTime() - advancedAt.getTime() > STALLED_MS ? 'stalled' : 'running';
  return { total, done, changed, status: afterId === null ? 'finished' : unfinished };
}

export async function startImprovement(tx: Tx, memberId: string): Promise<void> {
  if ((await readImprovement(tx, memberId))?.status === 'running') return;
  await adoptFiles(tx, eq(filesView.memberId, memberId));
  const total = await tx.$count(items, eq(items.memberId, memberId));
  const run = { total, done: 0, changed: 0, afterId: '', advancedAt: tx.now() };
  await tx
    .insert(improvements)
    .values({ memberId, ...run })
    .onConflictDoUpdate({ target: improvements.memberId, set: run });
  await enqueue(tx, improveStep, { memberId });
}

export async function closeImprovement(tx: Tx, memberId: string): Promise<void> {
  if ((await readImprovement(tx, memberId))?.status === 'running') return;
  await tx.delete(improvements).where(eq(improvements.memberId, memberId));
}

/** Its position moves in the same transaction as its work, so a repeat just takes the next step. */
export async function advanceImprovement(tx: Tx, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  const own = eq(improvements.memberId, memberId);
  const [run] = await tx.select().from(improvements).where(own);
  if (!run || run.afterId === null) return;

  const rows = await tx
    .select({ item: items, file: listedFile })
    .from(items)
    .innerJoin(filesView, eq(filesView.id, items.id))
    .where(and(eq(items.memberId, memberId), gt(items.id, run.afterId)))
    .orderBy(items.id)
    .limit(ITEMS_A_STEP);
  let { changed } = run;
  for (const row of rows) if (await rebuildItem(tx, row)) changed += 1;

  const afterId = rows[ITEMS_A_STEP - 1]?.item.id ?? null;
  const done = run.done + rows.length;
  const total = afterId ? Math.max(run.total, done) : done;
  await tx
    .update(improvements)
    .set({ total, done, changed, afterId, advancedAt: tx.now() })
    .where(own);
  if (afterId) await enqueue(tx, improveStep, { memberId });
}
