import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import type { Db, Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  type Call,
  commonErrors,
  HEADERS,
  Refusal,
  refusalOfReply,
  type Reply,
  replyOfRefusal,
} from '@krapao/protocol';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, isNull, lte } from 'drizzle-orm';
import { keptReplies } from '../schema';
import { headerOf, tokenOf } from './authenticate';

export const KEPT_REPLY_PURPOSE = 'kept-reply';

const KEPT_MS = 10 * MINUTE_MS;
// A running request renews its lease. One that lets it end died with its replica.
const LEASE_MS = 10_000;
const RENEW_MS = 2500;
const POLL_MS = 100;
const MOST_POLLS = 150;

/**
 * Names one request to a call that changes something and moves no value. The caller's token and the
 * input are part of it, so that only the sender of the request can ask for its reply.
 */
export function requestIdOf(
  keys: Keys,
  call: Call,
  headers: IncomingHttpHeaders,
  payload: unknown,
): string | undefined {
  const key = headerOf(headers, HEADERS.idempotencyKey);
  if (!key || call.readOnly || call.movesValue || call.repeatable) return undefined;

  return keys.hash(KEPT_REPLY_PURPOSE, JSON.stringify([call.path, key, tokenOf(headers), payload]));
}

/** The reply to this request, if it has been made before. One that is under way is waited for. */
export async function earlierReply(db: Db, keys: Keys, id: string): Promise<Reply | undefined> {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const [kept] = await db
      .select()
      .from(keptReplies)
      .where(and(eq(keptReplies.id, id), gt(keptReplies.expiresAt, db.now())));
    if (!kept) return undefined;
    if (kept.reply) {
      const reply = JSON.parse(keys.decrypt(KEPT_REPLY_PURPOSE, kept.reply)) as Reply;
      if (reply.status_code !== '200') throw refusalOfReply(reply);
      return reply;
    }
    await setTimeout(POLL_MS);
  }
  throw commonErrors.refusal('still_working');
}

async function claim(db: Db, id: string): Promise<boolean> {
  const unanswered = { reply: null, expiresAt: addMs(db.now(), LEASE_MS) };
  const claimed = await db
    .insert(keptReplies)
    .values({ id, ...unanswered })
    .onConflictDoUpdate({
      target: keptReplies.id,
      set: unanswered,
      setWhere: lte(keptReplies.expiresAt, db.now()),
    })
    .returning({ id: keptReplies.id });
  return claimed.length > 0;
}

async function underLease(db: Db, id: string, answer: () => Promise<Reply>): Promise<Reply> {
  const renew = (): Promise<unknown> =>
    db
      .update(keptReplies)
      .set({ expiresAt: addMs(db.now(), LEASE_MS) })
      .where(and(eq(keptReplies.id, id), isNull(keptReplies.reply)));
  // A database that fails this fails the request too, which is where it gets reported.
  const renewing = setInterval(() => void renew().catch(() => undefined), RENEW_MS);
  return answer().finally(() => clearInterval(renewing));
}

/** Keeps a refusal too, since a wrong PIN whose reply was lost must not count twice. */
export async function answerOnce(
  db: Db,
  keys: Keys,
  id: string,
  answer: () => Promise<Reply>,
): Promise<Reply> {
  if (!(await claim(db, id)))
    return (await earlierReply(db, keys, id)) ?? answerOnce(db, keys, id, answer);

  const keep = (reply: Reply): Promise<unknown> =>
    db
      .update(keptReplies)
      .set({
        reply: keys.encrypt(KEPT_REPLY_PURPOSE, JSON.stringify(reply)),
        expiresAt: addMs(db.now(), KEPT_MS),
      })
      .where(eq(keptReplies.id, id));

  const reply = await underLease(db, id, answer).catch(async (error: unknown) => {
    if (error instanceof Refusal && error.status < 500) await keep(replyOfRefusal(error));
    else await db.delete(keptReplies).where(eq(keptReplies.id, id));
    throw error;
  });
  await keep(reply);
  return reply;
}

export async function pruneKeptReplies(db: Queryable): Promise<void> {
  await db.delete(keptReplies).where(lte(keptReplies.expiresAt, db.now()));
}
