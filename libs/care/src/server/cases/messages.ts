import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Picture } from '@krapao/media/contract';
import { attachFile, filesOf, pictureOf } from '@krapao/media/server';
import { staffView } from '@krapao/staff/server';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { CASE_PICTURE } from '../../contract';
import { messages, type Case } from './schema';

const MOST_SHOWN = 500;

type Written = Pick<typeof messages.$inferInsert, 'memberId' | 'staffId' | 'text' | 'pictureIds'>;

export async function writeMessage(tx: Tx, { id }: Case, message: Written): Promise<void> {
  for (const pictureId of message.pictureIds ?? [])
    await attachFile(tx, CASE_PICTURE, message.memberId ?? null, pictureId);
  await tx.insert(messages).values({ ...message, caseId: id, at: tx.now() });
}

export type ShownMessage = Omit<typeof messages.$inferSelect, 'at'> & {
  at: string;
  staffName: string | null;
  pictures: Picture[];
};

/** Oldest first. Without `threads`, it gives staff's notes too. */
export async function readMessages(
  db: Queryable,
  keys: Keys,
  { id }: Case,
  threads?: SQL,
): Promise<ShownMessage[]> {
  const rows = await db
    .select({ message: messages, staffName: staffView.name })
    .from(messages)
    .leftJoin(staffView, eq(staffView.id, messages.staffId))
    .where(and(eq(messages.caseId, id), threads))
    .orderBy(desc(messages.id))
    .limit(MOST_SHOWN);
  const files = await filesOf(
    db,
    rows.flatMap(({ message }) => message.pictureIds),
  );
  return rows.reverse().map(({ message, staffName }) => ({
    ...message,
    staffName,
    at: message.at.toISOString(),
    pictures: files
      .filter((file) => message.pictureIds.includes(file.id))
      .map((file) => pictureOf(keys, file, db.now())),
  }));
}
