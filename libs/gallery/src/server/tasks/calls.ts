import { handle, type Handler } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { beginImprovement, beginSync, closeTask, getTasks, keepPhoto } from '../../contract';
import { asMember } from '../as-member';
import { loadTowns } from '../facts/gazetteer';
import { syncs } from '../schema';
import { closeImprovement, readImprovement, startImprovement } from './improvement';
import { addPhoto, openSync, readSync } from './sync';

export const taskCalls: Handler[] = [
  handle(getTasks, async ({ db, caller: { memberId } }) => ({
    sync: await readSync(db, memberId),
    improvement: await readImprovement(db, memberId),
  })),
  handle(beginSync, ({ db, caller: { memberId }, input }) =>
    asMember(db, memberId, (tx) => openSync(tx, memberId, input)),
  ),
  handle(keepPhoto, async ({ db, caller: { memberId }, input }) => {
    // Before the lock, since the first use takes a second.
    await loadTowns();
    await asMember(db, memberId, (tx) => addPhoto(tx, memberId, input));
    return {};
  }),
  handle(beginImprovement, async ({ db, caller: { memberId } }) => {
    await asMember(db, memberId, (tx) => startImprovement(tx, memberId));
    return {};
  }),
  handle(closeTask, ({ db, caller: { memberId }, input }) =>
    asMember(db, memberId, async (tx) => {
      if (input.task === 'sync') await tx.delete(syncs).where(eq(syncs.memberId, memberId));
      else await closeImprovement(tx, memberId);
      return {};
    }),
  ),
];
