import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import { notifyMember } from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { careErrors } from '../../contract';
import {
  acceptCase,
  closeCase,
  getCase,
  listCases,
  takeCase,
  writeOnCase,
} from '../../contract/desk';
import { startHolding } from '../claims/open-claim';
import { notice } from '../notices';
import type { Context } from '../ports';
import { isFromChat } from './chat-cases';
import { endCase } from './end-case';
import { writeMessage } from './messages';
import {
  findCase,
  idOf,
  isParty,
  isUnderWay,
  MEMBERS_KINDS,
  numberOf,
  subjectOf,
  updateCase,
} from './rows';
import { cases } from './schema';
import { fileOf, rowsOf } from './staff-view';
import { isRisk, maySee, requireState, workOnCase } from './work-on-case';

function searchFor(typed: string): SQL | undefined {
  const key = cleanTyped(typed).replace(/[ #-]/g, '').toUpperCase();
  const number = /^C?(\d{1,12})$/.exec(key)?.[1];
  return number ? eq(cases.id, Number(number)) : eq(cases.memberId, key);
}

export function staffCaseCalls(context: Context): Handler[] {
  return [
    handle(listCases, async ({ db, caller, input: { status, kind, search, cursor } }) => {
      const wanted = search ? searchFor(search) : status ? undefined : isUnderWay;
      const visible = isRisk(caller) ? undefined : inArray(cases.kind, MEMBERS_KINDS);
      const rows = await db
        .select()
        .from(cases)
        .where(
          and(
            wanted,
            visible,
            status && eq(cases.status, status),
            kind && eq(cases.kind, kind),
            beforeCursor(cases.id, cursor),
          ),
        )
        .orderBy(desc(cases.id))
        .limit(CONSOLE_PAGE + 1);
      const { items, nextCursor } = toPage(rows, CONSOLE_PAGE, ({ id }) => id);
      return { items: await rowsOf(db, items), nextCursor };
    }),

    handle(getCase, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const found = await findCase(tx, idOf(input.caseId));
        if (!found || !maySee(caller, found)) throw careErrors.refusal('case_not_found');
        await recordAudit(tx, caller, { action: 'care.case.view', subject: subjectOf(found) });
        return fileOf(tx, context.keys, found);
      }),
    ),

    handle(takeCase, (request) =>
      workOnCase(request, { action: 'care.take' }, (tx, found) =>
        updateCase(tx, found, { staffId: request.caller.staffId }),
      ),
    ),

    handle(writeOnCase, (request) =>
      workOnCase(request, { action: 'care.write' }, async (tx, found) => {
        const { memberId, text } = request.input;
        if (memberId) {
          requireState(await isParty(tx, found, memberId));
          const number = numberOf(found);
          const answered = isFromChat(found) ? 'chatAnswered' : 'caseAnswered';
          await notifyMember(
            tx,
            memberId,
            notice(answered, { number, text }, { link: `/case?id=${number}` }),
          );
        }
        await writeMessage(tx, found, { memberId, text, staffId: request.caller.staffId });
      }),
    ),

    handle(acceptCase, (request) =>
      workOnCase(request, { action: 'care.accept' }, async (tx, found) => {
        requireState(found.kind === 'scam' || found.kind === 'dispute');
        const accepted = await updateCase(tx, found, { status: 'open', reviewedAt: tx.now() });
        if (found.status === 'waiting') await startHolding(tx, context, accepted);
      }),
    ),

    handle(closeCase, (request) => {
      const { outcome, text } = request.input;
      return workOnCase(request, { action: `care.${outcome}` }, async (tx, found) => {
        const isReported = MEMBERS_KINDS.includes(found.kind);
        // A claim is upheld only by giving the money back, which takes two people.
        requireState(!isReported || outcome !== 'upheld');
        if (found.kind === 'scam' && !isRisk(request.caller))
          throw commonErrors.refusal('forbidden');
        await writeMessage(tx, found, {
          text,
          staffId: request.caller.staffId,
          memberId: isReported ? found.memberId : null,
        });
        await endCase(tx, context, found, outcome);
      });
    }),
  ];
}
