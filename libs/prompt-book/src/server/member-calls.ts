import { randomBytes } from 'node:crypto';
import { handle, type Handler } from '@krapao/http';
import { sql } from 'drizzle-orm';
import * as calls from '../contract';
import { addUse, readPrompt, readShelf, readShelves, search } from './read';
import { folders, prompts } from './schema';
import { owned, writeFolder, writePrompt } from './write';

function requireDone(
  rows: unknown[],
  code: 'shelf_not_found' | 'prompt_not_found',
): Record<string, never> {
  if (rows.length === 0) throw calls.bookErrors.refusal(code);
  return {};
}

export const memberCalls: Handler[] = [
  handle(calls.getShelves, ({ db, caller }) => readShelves(db, caller.memberId)),
  handle(calls.listPrompts, ({ db, caller, input }) => readShelf(db, caller.memberId, input)),
  handle(calls.searchPrompts, ({ db, caller, input }) => search(db, caller.memberId, input.text)),
  handle(calls.getPrompt, ({ db, caller, input }) => readPrompt(db, caller.memberId, input.key)),
  handle(calls.countUse, ({ db, caller, input }) =>
    addUse(db, caller.memberId, input.key).then(() => ({})),
  ),
  handle(calls.saveFolder, ({ db, caller, input }) =>
    db.transaction((tx) => writeFolder(tx, caller.memberId, input)),
  ),
  handle(calls.savePrompt, ({ db, caller, input }) =>
    db.transaction((tx) => writePrompt(tx, caller.memberId, input)),
  ),
  handle(calls.deleteFolder, async ({ db, caller, input }) =>
    requireDone(
      await db
        .delete(folders)
        .where(owned(folders, caller.memberId, input.id))
        .returning(),
      'shelf_not_found',
    ),
  ),
  handle(calls.deletePrompt, async ({ db, caller, input }) =>
    requireDone(
      await db
        .delete(prompts)
        .where(owned(prompts, caller.memberId, input.id))
        .returning(),
      'prompt_not_found',
    ),
  ),
  handle(calls.sharePrompt, async ({ db, caller, input: { id, shared } }) => {
    const shareToken = shared
      ? sql`coalesce(share_token, ${randomBytes(16).toString('hex')})`
      : null;
    const changed = db
      .update(prompts)
      .set({ shareToken })
      .where(owned(prompts, caller.memberId, id));
    return requireDone(await changed.returning(), 'prompt_not_found');
  }),
];
