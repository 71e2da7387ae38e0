import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, desc, eq, ne } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { countWaitingApprovals, declineApproval, listApprovals } from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { meantFor } from '../listing';
import { memberDirectory, memberIdsIn } from '../member-directory';
import { accounts, approvals } from '../schema';
import { decide, lockPending } from './decide';
import { APPROVAL_PURPOSE, openContent } from './request-approval';
import { hasStatus, statusAt } from './status';

const deciders = alias(accounts, 'deciders');

export function approvalCalls(keys: Keys): Handler[] {
  return [
    handle(listApprovals, async ({ db, caller, input }) => {
      const status = statusAt(db.now());
      const rows = await db
        .select({
          request: approvals,
          status,
          requestedBy: accounts.name,
          decidedBy: deciders.name,
        })
        .from(approvals)
        .innerJoin(accounts, eq(accounts.id, approvals.requestedBy))
        .leftJoin(deciders, eq(deciders.id, approvals.decidedBy))
        .where(
          and(
            meantFor(approvals.roles, caller),
            input.status && hasStatus(input.status, db.now()),
            input.subject ? eq(approvals.subject, input.subject) : undefined,
            beforeCursor(approvals.id, input.cursor),
          ),
        )
        .orderBy(desc(approvals.id))
        .limit(CONSOLE_PAGE + 1);
      const opened = rows.map((row) => {
        const content = openContent(keys, row.request.content);
        const { summary, details } = content;
        const memberIds = memberIdsIn(row.request.subject, summary.en, String(details?.memberId));
        return { ...row, content, memberIds };
      });
      const names = await db.transaction((tx) =>
        memberDirectory(tx).namesOf(
          tx,
          opened.flatMap((row) => row.memberIds),
        ),
      );
      const items = opened.map(({ request, content, memberIds, ...joined }) => ({
        ...request,
        reason: '',
        ...content,
        ...joined,
        members: memberIds.flatMap((id) => names.get(id) ?? []),
        mine: request.requestedBy === caller.staffId,
        requestedAt: request.requestedAt.toISOString(),
      }));
      return toPage(items, CONSOLE_PAGE, ({ id }) => id);
    }),

    handle(countWaitingApprovals, async ({ db, caller }) => ({
      count: await db.$count(
        approvals,
        and(
          meantFor(approvals.roles, caller),
          hasStatus('pending', db.now()),
          ne(approvals.requestedBy, caller.staffId),
        ),
      ),
    })),

    handle(declineApproval, ({ db, caller, input: { approvalId, reason: rejection } }) =>
      db.transaction(async (tx) => {
        const { kind, subject, requestedBy, content } = await lockPending(tx, caller, approvalId);
        const own = requestedBy === caller.staffId;
        await decide(tx, caller, approvalId, own ? 'withdrawn' : 'rejected');
        const asked = openContent(keys, content);
        await tx
          .update(approvals)
          .set({ content: keys.encrypt(APPROVAL_PURPOSE, JSON.stringify({ ...asked, rejection })) })
          .where(eq(approvals.id, approvalId));
        await recordAudit(tx, caller, {
          action: own ? 'approval.withdraw' : 'approval.reject',
          subject,
          details: { ...asked.details, kind, rejection, approvalId },
        });
        return {};
      }),
    ),
  ];
}
