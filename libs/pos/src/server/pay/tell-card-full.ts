import type { Db } from '@krapao/db';
import { countAgainstLimit } from '@krapao/http';
import { notifyMember } from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import { notice } from '../notices';
import type { Store } from '../schema';

const ONCE_AN_HOUR = { name: 'card-full', max: 1, windowSeconds: 3600 };

export async function tellCardFull(db: Db, { ownerId, name }: Store): Promise<void> {
  try {
    await db.transaction(async (tx) => {
      await countAgainstLimit(tx, `member:${ownerId}`, ONCE_AN_HOUR);
      await notifyMember(tx, ownerId, notice('cardFull', { name }));
    });
  } catch (error) {
    if (!commonErrors.is(error, 'rate_limited')) throw error;
  }
}
