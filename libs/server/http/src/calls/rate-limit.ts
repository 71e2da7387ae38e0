import { createHash } from 'node:crypto';
import { onlyRow, type Queryable } from '@krapao/db';
import { type Call, commonErrors } from '@krapao/protocol';
import { addMs } from '@krapao/thai';
import { and, eq, gt, lt } from 'drizzle-orm';
import type { Caller } from '../caller';
import { minuteCounters, rateCounters } from '../schema';
import { identityOf } from './authenticate';

export interface RateLimit {
  name: string;
  max: number;
  windowSeconds: number;
}

const READS = { name: 'reads', max: 600, windowSeconds: 60 };
const PAYMENTS = { name: 'payments', max: 120, windowSeconds: 60 };
export const LOOK_UPS = { name: 'look-ups', max: 60, windowSeconds: 3600 };

export function rateLimitOf(call: Call): RateLimit {
  if (call.movesValue) return PAYMENTS;
  return call.looksUpMember ? LOOK_UPS : READS;
}

/** For `withinLimit`, in a call that is a look-up only when it fails. */
export const lookUpLimitOf = (caller: Caller): [string, RateLimit] => [
  identityOf(caller),
  LOOK_UPS,
];

const tableOf = ({ windowSeconds }: RateLimit): string =>
  windowSeconds <= 60 ? 'http.minute_counters' : 'http.rate_counters';

/** Counts uses by `subject`, across all replicas, and refuses them past the limit. */
export async function countAgainstLimit(
  db: Queryable,
  subject: string,
  limit: RateLimit,
  uses = 1,
): Promise<void> {
  const { name, max, windowSeconds } = limit;
  const now = db.now();
  const { count, seconds } = onlyRow(
    await db.query<{ count: number; seconds: number }>(
      `insert into ${tableOf(limit)} as old (key, count, resets_at) values ($1, $4, $3)
       on conflict (key) do update set
         count = case when old.resets_at <= $2 then $4 else old.count + $4 end,
         resets_at = case when old.resets_at <= $2 then $3 else old.resets_at end
       returning count, ceil(extract(epoch from resets_at - $2))::int as seconds`,
      [`${name}:${subject}`, now, addMs(now, windowSeconds * 1000), uses],
    ),
  );
  if (count > max) {
    const windowMinutes = Math.ceil(windowSeconds / 60);
    throw commonErrors.refusal('rate_limited', { max, windowMinutes, retryAfterSeconds: seconds });
  }
}

/**
 * Does `work` under a limit that counts only some outcomes: a success, unless `counts` says otherwise.
 * The use is taken first and handed back afterwards, so parallel requests gain nothing.
 */
export async function withinLimit<T>(
  db: Queryable,
  [subject, limit]: [subject: string, limit: RateLimit],
  work: () => Promise<T>,
  counts = (failure: unknown): boolean => failure === undefined,
): Promise<T> {
  await countAgainstLimit(db, subject, limit);
  let failure: unknown;
  try {
    return await work();
  } catch (error) {
    failure = error;
    throw error;
  } finally {
    if (!counts(failure)) {
      const handBack = `update ${tableOf(limit)} set count = greatest(count - 1, 0) where key = $1`;
      await db.query(handBack, [`${limit.name}:${subject}`]);
    }
  }
}

/**
 * Looks up a receiver. It counts only the first time in an hour that the caller finds that one, so
 * that correcting an amount uses none up. A miss always counts.
 */
export async function lookUpOnce<T>(
  db: Queryable,
  caller: Caller,
  sought: string,
  find: () => Promise<T>,
): Promise<T> {
  const key = `found:${createHash('sha256')
    .update(`${identityOf(caller)} ${sought}`)
    .digest('base64url')}`;
  if (
    (await db.$count(
      rateCounters,
      and(eq(rateCounters.key, key), gt(rateCounters.resetsAt, db.now())),
    )) > 0
  )
    return find();
  await countAgainstLimit(db, ...lookUpLimitOf(caller));
  const found = await find();
  const resetsAt = addMs(db.now(), LOOK_UPS.windowSeconds * 1000);
  await db
    .insert(rateCounters)
    .values({ key, count: 1, resetsAt })
    .onConflictDoUpdate({ target: rateCounters.key, set: { resetsAt } });
  return found;
}

export async function pruneRateCounters(db: Queryable): Promise<void> {
  for (const table of [rateCounters, minuteCounters])
    await db.delete(table).where(lt(table.resetsAt, db.now()));
}
