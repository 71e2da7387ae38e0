import type { PersonalData } from '@krapao/http';
import { requireMember } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { readPreferences } from './notices/calls';
import { followers, notices, preferences, questions, recipients } from './schema';

const IN_FULL = { export: 'included', erase: 'deleted' } as const;

export const personalData: PersonalData = {
  tables: {
    'inbox.notices': IN_FULL,
    'inbox.preferences': IN_FULL,
    'inbox.followers': {
      export: { withheld: 'Whether they follow or block us, which LINE shows them' },
      erase: 'deleted',
    },
    'inbox.recipients': IN_FULL,
    'inbox.questions': {
      export: { withheld: 'Copies of their own LINE chat, kept for eight days' },
      erase: 'deleted',
    },
  },
  export: async (db, memberId) => ({
    notices: await db
      .select({ kind: notices.kind, text: notices.text, at: notices.at })
      .from(notices)
      .where(eq(notices.memberId, memberId))
      .orderBy(notices.id),
    preferences: await readPreferences(db, await requireMember(db, memberId)),
    marketingMessages: await db.select().from(recipients).where(eq(recipients.memberId, memberId)),
  }),
  async erase(tx, memberId) {
    for (const table of [notices, preferences, questions, recipients])
      await tx.delete(table).where(eq(table.memberId, memberId));
    const { lineUserId } = await requireMember(tx, memberId);
    if (lineUserId) await tx.delete(followers).where(eq(followers.lineUserId, lineUserId));
  },
};
