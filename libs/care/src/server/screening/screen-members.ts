import type { Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { membersView, readMembers } from '@krapao/member/server';
import { addMs, DAY_MS } from '@krapao/thai';
import { arrayOverlaps, gt } from 'drizzle-orm';
import { alertAboutCase } from '../cases/rows';
import { cases } from '../cases/schema';
import { t } from '../texts';
import { marksOfMember } from './marks';
import { listed } from './schema';

const BATCH = 500;

/** Each takes one batch, and queues the next. */
export const screenAllJob = defineJob<{ after: string }>('care.screen-all');

/** A match opens one case, so one that staff have cleared stays cleared. The member is never told. */
export async function screenMembers(tx: Tx, keys: Keys, ids: string[]): Promise<void> {
  const present = (await readMembers(tx, ids)).filter(({ deletedAt }) => !deletedAt);
  const people = present.map((member) => ({ member, marks: marksOfMember(keys, member) }));
  const sought = people.flatMap(({ marks }) => marks);
  if (sought.length === 0) return;

  for (const entry of await tx.select().from(listed).where(arrayOverlaps(listed.marks, sought))) {
    for (const { member, marks } of people) {
      const shared = marks.filter((mark) => entry.marks.includes(mark));
      if (shared.length === 0) continue;
      // A cleared namesake whose number is listed later is a new match.
      const by = shared.some((mark) => mark.startsWith('number')) ? 'number' : 'name';
      const { list, reference, name, born } = entry;
      const why = t('screening.match', {
        by: t(`screening.by.${by}`),
        list: t(`screening.lists.${list}`),
        reference,
        name,
        born: born || '–',
      });
      const [opened] = await tx
        .insert(cases)
        .values({
          kind: 'screening',
          status: 'open',
          memberId: member.id,
          cause: `${list} ${reference} ${by}`,
          why,
          openedAt: tx.now(),
          dueAt: addMs(tx.now(), DAY_MS),
        })
        .onConflictDoNothing()
        .returning();
      if (opened) await alertAboutCase(tx, opened);
    }
  }
}

export async function screenNextBatch(tx: Tx, keys: Keys, after: string): Promise<void> {
  const batch = await tx
    .select({ id: membersView.id })
    .from(membersView)
    .where(gt(membersView.id, after))
    .orderBy(membersView.id)
    .limit(BATCH);
  await screenMembers(
    tx,
    keys,
    batch.map(({ id }) => id),
  );
  const last = batch[BATCH - 1];
  if (last) await enqueue(tx, screenAllJob, { after: last.id });
}
