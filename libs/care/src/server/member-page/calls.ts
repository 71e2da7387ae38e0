import type { Queryable, Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import { accountsView, accountText, holdsView, reasonText } from '@krapao/ledger';
import { memberErrors } from '@krapao/member/contract';
import { findMember, lockMember, type Member } from '@krapao/member/server';
import { recordAudit } from '@krapao/staff/server';
import { and, eq, inArray, sql } from 'drizzle-orm';
import {
  addNote,
  getMemberStanding,
  getTimeline,
  type MemberStanding,
} from '../../contract/member-page';
import { readAllowance } from '../limits/allowance';
import type { CarePorts } from '../ports';
import { notes } from '../schema';
import { readTimeline } from './timeline';

async function auditedMember(
  tx: Tx,
  caller: StaffCaller,
  memberId: string,
  action: string,
): Promise<Member> {
  const member = await findMember(tx, { id: memberId });
  if (!member) throw memberErrors.refusal('member_not_found');
  await recordAudit(tx, caller, { action, subject: `member:${memberId}` });
  return member;
}

async function accountsOf(db: Queryable, memberId: string): Promise<MemberStanding['accounts']> {
  const accounts = await db
    .select()
    .from(accountsView)
    .where(eq(accountsView.ownerId, memberId))
    .orderBy(accountsView.asset, accountsView.id);
  const holds = await db
    .select({
      accountId: holdsView.accountId,
      reason: holdsView.reason,
      amount: sql`sum(${holdsView.amount})`.mapWith(Number),
    })
    .from(holdsView)
    .where(
      and(
        inArray(
          holdsView.accountId,
          accounts.map(({ id }) => id),
        ),
        eq(holdsView.status, 'reserved'),
      ),
    )
    .groupBy(holdsView.accountId, holdsView.reason);
  return accounts.map(({ id, name, held, ...account }) => ({
    ...account,
    accountId: id,
    name: accountText(name),
    available: account.balance - held,
    holds: holds
      .filter(({ accountId }) => accountId === id)
      .map(({ reason, amount }) => ({ reason: reasonText(reason), amount })),
  }));
}

export function memberPageCalls(ports: CarePorts): Handler[] {
  return [
    handle(getMemberStanding, ({ db, caller, input: { memberId } }) =>
      db.transaction(async (tx) => {
        const { limit, spent } = await readAllowance(
          tx,
          ports,
          await auditedMember(tx, caller, memberId, 'care.balances.view'),
        );
        return { accounts: await accountsOf(tx, memberId), limitSatang: limit, spentSatang: spent };
      }),
    ),

    handle(getTimeline, ({ db, caller, input: { memberId, cursor } }) =>
      db.transaction(async (tx) => {
        await auditedMember(tx, caller, memberId, 'care.timeline.view');
        return readTimeline(tx, memberId, cursor);
      }),
    ),

    handle(addNote, ({ db, caller: { staffId }, input: { memberId, text } }) =>
      db.transaction(async (tx) => {
        if ((await lockMember(tx, memberId)).deletedAt)
          throw memberErrors.refusal('member_not_found');
        await tx.insert(notes).values({ memberId, staffId, text, at: tx.now() });
        return {};
      }),
    ),
  ];
}
