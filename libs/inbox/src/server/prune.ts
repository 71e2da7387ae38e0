import type { Db } from '@krapao/db';
import { addMs, DAY_MS } from '@krapao/thai';
import { lt } from 'drizzle-orm';
import { batches, chatEvents, questions } from './schema';

/** Longer than LINE redelivers an event, or lets a message be unsent. */
const KEPT_MS = 8 * DAY_MS;

export async function prune(db: Db): Promise<void> {
  const before = addMs(db.now(), -KEPT_MS);
  await db.delete(chatEvents).where(lt(chatEvents.at, before));
  await db.delete(questions).where(lt(questions.at, before));
  await db.delete(batches).where(lt(batches.madeAt, before));
}
