import { compiled, type Db, type Queryable, type Tx } from '@krapao/db';
import { type Keys, matchesSlowHash, slowHash } from '@krapao/keys';
import { Lines } from '@krapao/load';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { secrets } from '../schema';
import { recordSecurityEvent } from '../security-trail';

const TRIES_BEFORE_LOCK = 5;
const TRIES_BEFORE_RESET = 10;
const LOCK_MS = 30 * MINUTE_MS;

const checksOfMember = new Lines({ atOnce: 1 });

/** Something that a member knows, such as the PIN. Each kind has its own count of failures. */
export interface Secret {
  memberId: string;
  kind: string;
  value: string;
}

export type Verdict =
  | { result: 'right' }
  | { result: 'wrong'; triesLeft: number }
  | { result: 'locked'; minutes: number; until: string }
  | { result: 'reset_required' };

/** Made before the transaction that stores it, which would otherwise hold its connection meanwhile. */
export interface Hashed {
  hash: string;
}

export async function hashSecret(keys: Keys, value: string): Promise<Hashed> {
  return { hash: await slowHash(value, keys.derive('pepper')) };
}

export async function setSecret(
  tx: Tx,
  memberId: string,
  kind: string,
  { hash }: Hashed,
): Promise<void> {
  const fresh = { hash, failures: 0, lockedUntil: null };
  await tx
    .insert(secrets)
    .values({ memberId, kind, ...fresh })
    .onConflictDoUpdate({ target: [secrets.memberId, secrets.kind], set: fresh });
}

function blockOf(
  state: { failures: number; lockedUntil: Date | null },
  now: Date,
): Verdict | undefined {
  if (state.failures >= TRIES_BEFORE_RESET) return { result: 'reset_required' };
  if (!state.lockedUntil || state.lockedUntil <= now) return undefined;
  const minutes = Math.ceil(
    Math.min(state.lockedUntil.getTime() - now.getTime(), LOCK_MS) / MINUTE_MS,
  );
  return { result: 'locked', minutes, until: state.lockedUntil.toISOString() };
}

/** It takes `db` and gives a verdict, rather than throwing, because a failure must be committed. */
export function checkSecret(db: Db, keys: Keys, secret: Secret): Promise<Verdict> {
  // So that one member's guesses cannot occupy every core, nor be hashed once they are locked out.
  return checksOfMember.run(secret.memberId, () => checkOnce(db, keys, secret));
}

const findSecret = compiled(['memberId', 'kind'], (db, { memberId, kind }) =>
  db
    .select()
    .from(secrets)
    .where(and(eq(secrets.memberId, memberId), eq(secrets.kind, kind))),
);

const lockSecret = compiled(['memberId', 'kind'], (db, { memberId, kind }) =>
  db
    .select()
    .from(secrets)
    .where(and(eq(secrets.memberId, memberId), eq(secrets.kind, kind)))
    .for('no key update'),
);

/** The hash is slow, so no connection is held meanwhile. */
export async function checkOnce(db: Db, keys: Keys, secret: Secret): Promise<Verdict> {
  const [stored] = await findSecret(db, { memberId: secret.memberId, kind: secret.kind });
  if (!stored) return { result: 'reset_required' };
  const block = blockOf(stored, db.now());
  if (block) return block;
  const isRight = await matchesSlowHash(stored.hash, secret.value, keys.derive('pepper'));
  if (isRight) {
    // Nearly every check has nothing to write. It takes its turn at the lock, and needs no transaction.
    const [now] = await lockSecret(db, { memberId: secret.memberId, kind: secret.kind });
    if (now?.hash === stored.hash && now.failures === 0) return { result: 'right' };
  }
  return (await countTry(db, secret, stored.hash, isRight)) ?? checkOnce(db, keys, secret);
}

/**
 * The row's lock puts the tries of all replicas in one order. One that comes after the fifth wrong one
 * is told of the lock, right or not, so parallel guesses gain nothing. Gives nothing if the secret has
 * been replaced since it was hashed.
 */
function countTry(
  db: Db,
  { memberId, kind }: Secret,
  checkedHash: string,
  isRight: boolean,
): Promise<Verdict | undefined> {
  const row = and(eq(secrets.memberId, memberId), eq(secrets.kind, kind));
  return db.transaction(async (tx): Promise<Verdict | undefined> => {
    const [stored] = await lockSecret(tx, { memberId, kind });
    if (stored?.hash !== checkedHash) return undefined;
    const block = blockOf(stored, tx.now());
    if (block) return block;

    if (isRight) {
      if (stored.failures > 0)
        await tx.update(secrets).set({ failures: 0, lockedUntil: null }).where(row);
      return { result: 'right' };
    }
    const failures = stored.failures + 1;
    const lockedUntil = failures === TRIES_BEFORE_LOCK ? addMs(tx.now(), LOCK_MS) : null;
    await tx.update(secrets).set({ failures, lockedUntil }).where(row);
    const triesLeft = TRIES_BEFORE_LOCK - (failures % TRIES_BEFORE_LOCK);
    const nowBlocked = blockOf({ failures, lockedUntil }, tx.now());
    const checked = kind === 'password' ? 'password_check' : 'pin_check';
    await recordSecurityEvent(tx, memberId, checked, nowBlocked ? 'locked' : 'wrong');
    return nowBlocked ?? { result: 'wrong', triesLeft };
  });
}

/** What would stop a check right now, without making one. */
export async function readBlock(
  db: Queryable,
  memberId: string,
  kind: string,
): Promise<Verdict | undefined> {
  const [stored] = await findSecret(db, { memberId, kind });
  return stored ? blockOf(stored, db.now()) : { result: 'reset_required' };
}

/** Forgets the wrong tries at all of a member's secrets. */
export async function unblockSecrets(tx: Tx, memberId: string): Promise<void> {
  await tx
    .update(secrets)
    .set({ failures: 0, lockedUntil: null })
    .where(eq(secrets.memberId, memberId));
}
