import type { Db } from '@krapao/db';
import type { MemberCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  endSessions,
  hashPassword,
  lockMember,
  notifyMember,
  recordSecurityEvent,
  requireActive,
  setPassword,
} from '@krapao/member/server';
import { dateTimeText } from '@krapao/texts';
import { notice } from '../notices';

export async function replacePassword(
  db: Db,
  keys: Keys,
  { memberId, sessionId }: MemberCaller,
  password: string,
): Promise<void> {
  const hashed = await hashPassword(keys, password);
  await db.transaction(async (tx) => {
    const member = await lockMember(tx, memberId);
    requireActive(member);
    await setPassword(tx, memberId, hashed);
    await endSessions(tx, memberId, { except: sessionId });
    await recordSecurityEvent(tx, memberId, 'password_change');
    await notifyMember(tx, member, notice('passwordChanged', { time: dateTimeText(tx.now()) }));
  });
}
