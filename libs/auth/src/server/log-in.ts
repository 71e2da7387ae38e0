import type { Db } from '@krapao/db';
import type { LineCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { requireActive, requireMember, startSession, verifyPin } from '@krapao/member/server';

/** Login is the bound LINE account plus the PIN. Gives the session token. */
export async function logIn(db: Db, keys: Keys, caller: LineCaller, pin: string): Promise<string> {
  const member = await requireMember(db, caller.memberId);
  requireActive(member);
  await verifyPin(db, keys, member.id, pin);
  return startSession(db, member.id);
}
