import type { Db, Queryable } from '@krapao/db';
import { countAgainstLimit, type Platform } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  findMember,
  maskedName,
  notifyMember,
  requireMember,
  type Member,
} from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import { commonErrors } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { communityErrors, parseSearch, type FoundFriend, type SearchFormat } from '../contract';

// Counted on the friend, so that several members cannot pester one between them.
const REMINDERS = { name: 'verify-reminders', max: 1, windowSeconds: 24 * 3600 };

export async function findByFormat(
  db: Queryable,
  keys: Keys,
  format: SearchFormat,
  typed: string,
): Promise<Member> {
  const number = parseSearch(format, typed);
  if (!number) throw communityErrors.refusal(`${format}_invalid`);
  const kind = format === 'passport' ? 'passport' : 'citizen';
  const found = await findMember(
    db,
    keys,
    format === 'phone' ? { mobile: number } : { identity: { kind, number } },
  );
  if (!found) throw communityErrors.refusal(`${format}_not_found`);
  return found;
}

export async function requireRelation(
  db: Queryable,
  memberId: string,
  other?: Member,
): Promise<FoundFriend['relation']> {
  if (other?.status !== 'active') throw communityErrors.refusal('not_in_community');
  if (other.recommenderId === memberId) return 'friend';
  if ((await requireMember(db, memberId)).recommenderId === other.id) return 'recommender';
  const above = other.recommenderId && (await requireMember(db, other.recommenderId)).recommenderId;
  if (above === memberId) return 'friend_of_friend';
  throw communityErrors.refusal('not_in_community');
}

export async function remind(
  db: Db,
  { publicUrl }: Platform,
  memberId: string,
  friendId: string,
): Promise<void> {
  await db.transaction(async (tx) => {
    const [found] = await tx.select().from(members).where(eq(members.id, friendId));
    await requireRelation(tx, memberId, found);
    const friend = await requireMember(tx, friendId);
    if (friend.tier === 'verified') throw communityErrors.refusal('already_verified');
    await countAgainstLimit(tx, `member:${friendId}`, REMINDERS).catch((error: unknown) => {
      throw commonErrors.is(error, 'rate_limited')
        ? communityErrors.refusal('already_reminded')
        : error;
    });
    const name = maskedName(await requireMember(tx, memberId));
    await notifyMember(tx, friend, {
      th: `${name.th} ชวนคุณยืนยันตัวตน เพื่อเพิ่มวงเงินโอนและรับพอยต์\n${publicUrl}/kyc`,
      en: `${name.en} suggests that you verify your identity, which raises your daily point limit.\n${publicUrl}/kyc`,
    });
  });
}
