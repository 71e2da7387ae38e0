import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { AppLink, Language } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { caseSettings } from '../settings';
import { t } from '../texts';
import { isUnderWay, lockReportsOf, numberOf, openCase } from './rows';
import { cases, messages, type Case } from './schema';

const FROM_CHAT = 'chat';

export const isFromChat = ({ kind, cause }: Case): boolean =>
  kind === 'problem' && cause === FROM_CHAT;

async function findChatCase(db: Queryable, memberId: string): Promise<Case | undefined> {
  const [found] = await db
    .select()
    .from(cases)
    .where(
      and(
        eq(cases.memberId, memberId),
        eq(cases.kind, 'problem'),
        eq(cases.cause, FROM_CHAT),
        isUnderWay,
      ),
    );
  return found;
}

async function openChatCase(tx: Tx, memberId: string): Promise<Case> {
  const dueAt = addMs(tx.now(), (await readSetting(tx, caseSettings.answerHours)) * HOUR_MS);
  return openCase(tx, { kind: 'problem', cause: FROM_CHAT, memberId, dueAt });
}

/** The port of `inbox`. A member has one case from the chat under way, which takes all that they write. */
export const chatCases = {
  hasOpen: async (db: Queryable, memberId: string): Promise<boolean> =>
    (await findChatCase(db, memberId)) !== undefined,

  async write(
    tx: Tx,
    memberId: string,
    text: string,
  ): Promise<{ number: string; link: AppLink; entryId: number }> {
    await lockReportsOf(tx, memberId);
    const found = (await findChatCase(tx, memberId)) ?? (await openChatCase(tx, memberId));
    const entry = onlyRow(
      await tx
        .insert(messages)
        .values({ caseId: found.id, memberId, text, at: tx.now() })
        .returning(),
    );
    const number = numberOf(found);
    return { number, link: `/case?id=${number}`, entryId: entry.id };
  },

  /** LINE asks us to erase what a member has unsent. */
  async unsay(tx: Tx, entryId: number, language: Language): Promise<void> {
    await tx
      .update(messages)
      .set({ text: t('unsent')[language] })
      .where(eq(messages.id, entryId));
  },
};
