import type { Db, Tx } from '@krapao/db';
import { lockMember, requireActive } from '@krapao/member/server';

/** The member's lock puts changes to their gallery, and the deletion of their account, in order. */
export function asMember<T>(db: Db, memberId: string, work: (tx: Tx) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    requireActive(await lockMember(tx, memberId));
    return work(tx);
  });
}
