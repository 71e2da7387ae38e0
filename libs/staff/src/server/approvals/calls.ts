import { beforeCursor, CONSOLE_PAGE, handle, toPage, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, desc, eq, ne, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import {
  countWaitingApprovals,
  declineApproval,
  listApprovals,
  type ApprovalView,
} from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { meantFor } from '../listing';
import { accounts, approvals } from '../schema';
import { decide, lockPending } from './decide';
import { openContent } from './request-approval';

const deciders = alias(accounts, 'deciders');

/** A request expires by the clock, before anything writes that down. */
function statusAt(now: Date): SQL<ApprovalView['status']> {
  return sql`(case when ${approvals.status} = 'pending' and ${approvals.expiresAt} <= ${now.toISOString()}
    then 'expired' else ${approvals.status} end)`;
}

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
            input.status && eq(status, input.status),
            beforeCursor(approvals.id, input.cursor),
          ),
        )
        .orderBy(desc(approvals.id))
        .limit(CONSOLE_PAGE + 1);
      const items = rows.map(({ request, ...joined }) => ({
        ...request,
        reason: '',
        ...openContent(keys, request.content),
        ...joined,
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
          eq(statusAt(db.now()), 'pending'),
          ne(approvals.requestedBy, caller.staffId),
        ),
      ),
    })),

    handle(declineApproval, ({ db, caller, input: { approvalId } }) =>
      db.transaction(async (tx) => {
        const { kind, subject, requestedBy } = await lockPending(tx, caller, approvalId);
        const own = requestedBy === caller.staffId;
        await decide(tx, caller, approvalId, own ? 'withdrawn' : 'rejected');
        const action = own ? 'approval.withdraw' : 'approval.reject';
        await recordAudit(tx, caller, { action, subject, details: { kind, approvalId } });
        return {};
      }),
    ),
  ];
}
