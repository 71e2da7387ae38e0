import { handle, type Handler } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { and, eq, type SQL } from 'drizzle-orm';
import { listSavedReceivers, removeReceiver, renameReceiver, saveReceiver } from '../../contract';
import { savedReceivers } from '../schema';
import { addToNotebook, readNotebook } from './notebook';

const ownEntry = (memberId: string, entryId: string): SQL | undefined =>
  and(eq(savedReceivers.memberId, memberId), eq(savedReceivers.id, entryId));

export const notebookCalls: Handler[] = [
  handle(listSavedReceivers, ({ db, caller }) => readNotebook(db, caller.memberId)),
  handle(saveReceiver, ({ db, caller, input }) =>
    db.transaction((tx) => addToNotebook(tx, caller.memberId, input)),
  ),
  handle(renameReceiver, async ({ db, caller, input: { entryId, nickname } }) => {
    const renamed = await db
      .update(savedReceivers)
      .set({ nickname })
      .where(ownEntry(caller.memberId, entryId))
      .returning();
    if (renamed.length === 0) throw commonErrors.refusal('not_found');
    return {};
  }),
  handle(removeReceiver, async ({ db, caller, input }) => {
    await db.delete(savedReceivers).where(ownEntry(caller.memberId, input.entryId));
    return {};
  }),
];
