import type { Queryable } from '@krapao/db';
import { beforeCursor, handle, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import { lockMember, type Member, requireActive, requireMember } from '@krapao/member/server';
import { and, desc, eq, lte } from 'drizzle-orm';
import {
  countUnread,
  getPreferences,
  listNotices,
  markRead,
  MOST_UNREAD_COUNTED,
  type Preferences,
  setPreferences,
} from '../../contract';
import { notices, preferences } from '../schema';

export async function readPreferences(
  db: Queryable,
  { id, lineUserId }: Member,
): Promise<Preferences> {
  const [chosen] = await db.select().from(preferences).where(eq(preferences.memberId, id));
  return {
    muted: chosen?.muted ?? [],
    tellsBalance: lineUserId !== null && chosen?.balanceTo === lineUserId,
  };
}

export const noticeCalls: Handler[] = [
  handle(listNotices, async ({ db, caller: { memberId }, input }) => {
    const language = input.language ?? (await requireMember(db, memberId)).language;
    const rows = await db
      .select()
      .from(notices)
      .where(and(eq(notices.memberId, memberId), beforeCursor(notices.id, input.cursor)))
      .orderBy(desc(notices.id))
      .limit(PHONE_PAGE + 1);
    const shown = rows.map((row) => ({
      ...row,
      text: row.text[language],
      at: row.at.toISOString(),
    }));
    return toPage(shown, PHONE_PAGE, ({ id }) => id);
  }),

  handle(countUnread, async ({ db, caller: { memberId } }) => {
    const unread = await db
      .select({ id: notices.id })
      .from(notices)
      .where(and(eq(notices.memberId, memberId), notices.unread))
      .limit(MOST_UNREAD_COUNTED + 1);
    return { unread: unread.length };
  }),

  handle(markRead, async ({ db, caller: { memberId }, input }) => {
    await db
      .update(notices)
      .set({ unread: false })
      .where(and(eq(notices.memberId, memberId), notices.unread, lte(notices.id, input.upTo)));
    return {};
  }),

  handle(getPreferences, async ({ db, caller }) =>
    readPreferences(db, await requireMember(db, caller.memberId)),
  ),

  handle(setPreferences, ({ db, caller: { memberId }, input }) =>
    db.transaction(async (tx) => {
      const member = await lockMember(tx, memberId);
      requireActive(member);
      const before = await readPreferences(tx, member);
      const { muted = before.muted, tellsBalance = before.tellsBalance } = input;
      const chosen = {
        muted: [...new Set(muted)],
        balanceTo: tellsBalance ? member.lineUserId : null,
      };
      await tx
        .insert(preferences)
        .values({ memberId, ...chosen })
        .onConflictDoUpdate({ target: preferences.memberId, set: chosen });
      return readPreferences(tx, member);
    }),
  ),
];
