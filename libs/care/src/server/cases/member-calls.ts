import {
  beforeCursor,
  countAgainstLimit,
  handle,
  type Handler,
  PHONE_PAGE,
  toPage,
} from '@krapao/http';
import { notifyMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, desc, eq } from 'drizzle-orm';
import {
  addMessage,
  careErrors,
  getMyCase,
  isActive,
  listMyCases,
  reportProblem,
} from '../../contract';
import { notice } from '../notices';
import type { Context } from '../ports';
import { caseSettings } from '../settings';
import { detailsFor, summaryFor } from './member-view';
import { writeMessage } from './messages';
import {
  findCase,
  idOf,
  isParty,
  isPartyTo,
  isUnderWay,
  lockCase,
  lockReportsOf,
  numberOf,
  openCase,
} from './rows';
import { cases } from './schema';

const MOST_OPEN_PROBLEMS = 5;
const MESSAGES = { name: 'case-messages', max: 30, windowSeconds: 3600 };

export function memberCaseCalls({ keys }: Context): Handler[] {
  return [
    handle(listMyCases, async ({ db, caller: { memberId }, input }) => {
      const rows = await db
        .select()
        .from(cases)
        .where(and(isPartyTo(memberId), beforeCursor(cases.id, input.cursor)))
        .orderBy(desc(cases.id))
        .limit(PHONE_PAGE + 1);
      const { items, nextCursor } = toPage(rows, PHONE_PAGE, ({ id }) => id);
      return {
        items: await Promise.all(items.map((found) => summaryFor(db, found, memberId))),
        nextCursor,
      };
    }),

    handle(getMyCase, async ({ db, caller: { memberId }, input }) => {
      const found = await findCase(db, idOf(input.caseId));
      if (!found || !(await isParty(db, found, memberId)))
        throw careErrors.refusal('case_not_found');
      return detailsFor(db, keys, found, memberId);
    }),

    handle(reportProblem, ({ db, caller: { memberId }, input: { transactionId, ...message } }) =>
      db.transaction(async (tx) => {
        await lockReportsOf(tx, memberId);
        const open = await tx.$count(
          cases,
          and(eq(cases.memberId, memberId), eq(cases.kind, 'problem'), isUnderWay),
        );
        if (open >= MOST_OPEN_PROBLEMS)
          throw careErrors.refusal('too_many_cases', { most: MOST_OPEN_PROBLEMS });
        const dueAt = addMs(tx.now(), (await readSetting(tx, caseSettings.answerHours)) * HOUR_MS);
        const opened = await openCase(tx, {
          kind: 'problem',
          memberId,
          transactionId: transactionId || null,
          dueAt,
        });
        await writeMessage(tx, opened, { ...message, memberId });
        await notifyMember(tx, memberId, notice('caseOpened', { number: numberOf(opened) }));
        return { caseId: numberOf(opened) };
      }),
    ),

    handle(addMessage, async ({ db, caller: { memberId }, input: { caseId, ...message } }) => {
      if (!(await isParty(db, { id: idOf(caseId) }, memberId)))
        throw careErrors.refusal('case_not_found');
      await countAgainstLimit(db, `member:${memberId}`, MESSAGES);
      await db.transaction(async (tx) => {
        const found = await lockCase(tx, idOf(caseId));
        if (!isActive(found)) throw careErrors.refusal('case_closed');
        await writeMessage(tx, found, { ...message, memberId });
      });
      return {};
    }),
  ];
}
