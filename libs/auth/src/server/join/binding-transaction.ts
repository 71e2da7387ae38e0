import { databaseErrorOf, type Db, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { findMember } from '@krapao/member/server';
import { requireUnbound, type Visitor } from './mobile-proof';

const UNIQUE_VIOLATION = '23505';

/**
 * Runs a transaction that binds the visitor's LINE account. A parallel one may take that account, or
 * the mobile, identity or email, after the checks: run again, they then refuse with the right reason.
 */
export async function bindingTransaction<T>(
  db: Db,
  keys: Keys,
  { lineUserId }: Visitor,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  try {
    return await db.transaction(work);
  } catch (error) {
    if (databaseErrorOf(error)?.code !== UNIQUE_VIOLATION) throw error;
    const bound = await findMember(db, { lineUserId });
    await requireUnbound(db, bound?.id ?? null);
    return db.transaction(work);
  }
}
