import type { Queryable } from '@krapao/db';
import { maskedName, memberProfile, type MemberProfile, membersView } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { eq, inArray } from 'drizzle-orm';
import { shifts } from './schema';
import { t } from './texts';

type Named = Parameters<typeof maskedName>[0] & Pick<MemberProfile, 'status'>;

/** As a store sees a customer or a member of its staff. */
export const shownName = (member: Named): Localized =>
  member.status === 'deleted' ? t('formerMember') : maskedName(member);

/** Who worked each of these shifts. */
export async function cashiersOf(
  db: Queryable,
  shiftIds: (number | null)[],
): Promise<Map<number | null, Localized>> {
  const ids = [...new Set(shiftIds)].filter((id) => id !== null);
  if (ids.length === 0) return new Map();
  const rows = await db
    .select({ id: shifts.id, member: memberProfile })
    .from(shifts)
    .innerJoin(membersView, eq(membersView.id, shifts.memberId))
    .where(inArray(shifts.id, ids));
  return new Map(rows.map(({ id, member }) => [id, shownName(member)]));
}
