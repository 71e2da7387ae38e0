import { compiled, type Db, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import { and, eq, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Caller } from '../caller';
import { idempotencyKeys } from '../schema';
import { identityOf } from './authenticate';

type Outcome = typeof idempotencyKeys.$inferSelect;

const WITHDRAWN = 'withdrawn';

interface Claim {
  keys: Keys;
  /** Whose key it is, as `identityOf` gives it for a call. */
  owner: string;
  key: string | undefined;
  path: string;
  input: unknown;
}

const byKey = ({ owner, key }: Record<'owner' | 'key', Placeholder>): SQL | undefined =>
  and(eq(idempotencyKeys.owner, owner), eq(idempotencyKeys.key, key));

const find = compiled(['owner', 'key'], (db, id) =>
  db.select().from(idempotencyKeys).where(byKey(id)),
);
const take = compiled(['owner', 'key', 'fingerprint', 'createdAt'], (db, row) =>
  db
    .insert(idempotencyKeys)
    .values(row)
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key }),
);
const keepResult = compiled(['owner', 'key', 'json'], (db, row) =>
  db
    .update(idempotencyKeys)
    .set({ result: sql`${row.json}::text::jsonb` })
    .where(byKey(row)),
);

async function findOutcome(
  db: Queryable,
  owner: string,
  key: string,
): Promise<Outcome | undefined> {
  const [outcome] = await find(db, { owner, key });
  return outcome;
}

/**
 * Settles what became of a key. A request that is committing is waited for, and one that has not got
 * that far is shut out, so `done: false` stays true.
 */
export async function settleOutcome(
  db: Queryable,
  caller: Caller,
  key: string,
): Promise<{ done: boolean; result: unknown }> {
  const owner = identityOf(caller);
  await take(db, { owner, key, fingerprint: WITHDRAWN, createdAt: db.now() });
  const outcome = await findOutcome(db, owner, key);
  return { done: outcome?.fingerprint !== WITHDRAWN, result: outcome?.result ?? null };
}

/** Keyed, since it is kept for ever and an input may hold a guessable secret. */
function fingerprintOf({ keys, path, input }: Claim): string {
  const content = JSON.stringify(input, (name, value) => (name === 'pinCode' ? undefined : value));
  return keys.hash('idempotency', `${path}\n${content}`);
}

export async function runOnce(
  db: Db,
  claim: Claim,
  prepare: () => Promise<(tx: Tx) => Promise<unknown>>,
): Promise<unknown> {
  const { owner, key } = claim;
  if (!key || key.length > 200) throw commonErrors.refusal('idempotency_key_required');
  const fingerprint = fingerprintOf(claim);

  function replay(outcome: Outcome | undefined): unknown {
    if (outcome?.fingerprint !== fingerprint) throw commonErrors.refusal('idempotency_conflict');
    return outcome.result;
  }

  const earlier = await findOutcome(db, owner, key);
  if (earlier) return replay(earlier);

  let commit: (tx: Tx) => Promise<unknown>;
  try {
    commit = await prepare();
  } catch (error) {
    // A twin may have committed meanwhile, and be the very cause: it took the last item, say.
    const twin = await findOutcome(db, owner, key);
    if (twin) return replay(twin);
    throw error;
  }
  return db.transaction(async (tx) => {
    // The key is the lock: a twin request waits here until the first commits or is refused.
    const claimed = await take(tx, { owner, key, fingerprint, createdAt: tx.now() });
    if (claimed.length === 0) return replay(await findOutcome(tx, owner, key));

    const result = await commit(tx);
    await keepResult(tx, { owner, key, json: JSON.stringify(result ?? null) });
    return result;
  });
}
