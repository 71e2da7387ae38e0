import type { Tx } from '@krapao/db';
import { discardFiles, filesView } from '@krapao/media/server';
import { and, eq, notExists, sql, type SQL } from 'drizzle-orm';
import { items } from '../schema';

/** Lists the files that other libraries put in the gallery, where they are not listed yet. */
export async function adoptFiles(tx: Tx, where: SQL): Promise<void> {
  const listed = tx.select({ id: items.id }).from(items).where(eq(items.id, filesView.id));
  const unlisted = await tx
    .select({
      id: filesView.id,
      memberId: sql<string>`${filesView.memberId}`,
      takenAt: filesView.uploadedAt,
    })
    .from(filesView)
    .where(
      and(eq(filesView.inGallery, true), eq(filesView.attached, true), notExists(listed), where),
    )
    // So that none is discarded before it is listed.
    .for('key share');
  for (const item of unlisted) await tx.insert(items).values(item).onConflictDoNothing();
}

export async function discardItems(tx: Tx, where: SQL | undefined): Promise<void> {
  const found = await tx.select({ id: items.id }).from(items).where(where);
  await discardFiles(
    tx,
    found.map(({ id }) => id),
  );
}
