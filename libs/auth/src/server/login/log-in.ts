import type { Db } from '@krapao/db';
import type { LineCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { memberErrors } from '@krapao/member/contract';
import {
  lockMember,
  recordSecurityEvent,
  requireActive,
  requireMember,
  startSession,
  verifyPin,
} from '@krapao/member/server';

/** Login is the bound LINE account plus the PIN. Gives the session token. */
export async function logIn(db: Db, keys: Keys, caller: LineCaller, pin: string): Promise<string> {
  const before = await requireMember(db, caller.memberId);
  if (before.lineUserId !== caller.lineUserId) throw memberErrors.refusal('member_not_found');
  requireActive(before);
  await verifyPin(db, keys, before.id, pin);

  const token = await db.transaction(async (tx) => {
    // A PIN reset or a move restarts the cooling-off. It has ended all sessions, and one that began
    // before it must not slip in after.
    const { coolingOffUntil } = await lockMember(tx, before.id);
    const recovered = coolingOffUntil?.getTime() !== before.coolingOffUntil?.getTime();
    if (recovered) return undefined;
    await recordSecurityEvent(tx, before.id, 'login');
    return startSession(tx, before.id);
  });
  return token ?? logIn(db, keys, caller, pin);
}
