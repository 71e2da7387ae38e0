import type { Tx } from '@krapao/db';
import { lockAccounts, readAccount } from '@krapao/ledger';
import { bankCardMoneyOn } from '@krapao/payments/server';
import { readSettings } from '@krapao/settings';
import { addMs, HOUR_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { updateClaim } from '../cases/rows';
import type { Case } from '../cases/schema';
import type { Context } from '../ports';
import { caseSettings } from '../settings';
import { placeHolds } from './holds';
import { countRepayments } from './repayments';
import { steps as stepsTable, type Claim } from './schema';
import { traceMoney, type Trail } from './trace';
import { worthOf, worthOfAll } from './worth';

const ATTEMPTS = 6;

const SAVE_STEPS = `
  insert into care.steps (case_id, position, journal_id, from_member_id, to_member_id, hop, via, worth, amount)
  select $1, position, "journalId", "fromMemberId", "toMemberId", hop, via, worth, amount
  from json_to_recordset($2::text::json) as s (position int, "journalId" bigint, "fromMemberId" text,
    "toMemberId" text, hop int, via text, worth bigint, amount bigint)`;

async function readAvailable(tx: Tx, accountIds: number[]): Promise<Map<number, number>> {
  const rows = await tx.query<{ id: number; available: number }>(
    'select id, balance - held as available from ledger.accounts_view where id = any($1)',
    [accountIds],
  );
  return new Map(rows.map(({ id, available }) => [id, available]));
}

/**
 * Accounts must be locked together and in order, but only the trail says which. So it is traced
 * under the locks of the accounts that are known, and where it leads to others, those locks are
 * given up and taken again with the rest. The last attempt holds nothing outside its locks.
 */
async function traceUnderLocks(
  tx: Tx,
  { withdrawals }: Context,
  found: Case,
  claim: Claim,
  hops: number,
): Promise<Trail> {
  const locked = new Set([claim.accountId]);
  await tx.script('savepoint trail');
  for (let attempt = 1; ; attempt++) {
    const isLast = attempt === ATTEMPTS;
    async function readFunds(accountIds: number[]): Promise<Map<number, number>> {
      const ids = isLast ? accountIds.filter((id) => locked.has(id)) : accountIds;
      const funds = await readAvailable(tx, ids);
      for (const [id, unsent] of (await withdrawals?.onAccounts(tx, ids)) ?? [])
        funds.set(id, (funds.get(id) ?? 0) + unsent);
      // It would go back as points, which have no waiting period.
      if (claim.asset === 'points')
        for (const [id, waiting] of await bankCardMoneyOn(tx, ids))
          funds.set(id, Math.max(0, (funds.get(id) ?? 0) - waiting));
      return funds;
    }
    await lockAccounts(tx, [...locked]);
    const trail = await traceMoney(tx, { claim, reporterId: found.memberId, hops, readFunds });
    if (isLast || trail.accountIds.every((id) => locked.has(id))) return trail;
    for (const id of trail.accountIds) locked.add(id);
    await tx.script('rollback to savepoint trail');
  }
}

/** Cancels the withdrawals whose money the holds need. One that left meanwhile makes its hold smaller. */
async function fund(
  tx: Tx,
  { withdrawals }: Context,
  claim: Claim,
  wanted: Trail['holds'],
): Promise<Trail['holds']> {
  const available = await readAvailable(
    tx,
    wanted.map(({ accountId }) => accountId),
  );
  const funded: Trail['holds'] = [];
  for (const hold of wanted) {
    const { accountId, asset } = hold;
    let free = available.get(accountId) ?? 0;
    if (hold.amount > free) {
      const before = (await readAccount(tx, accountId)).available;
      await withdrawals?.cancel(tx, hold.memberId);
      free += (await readAccount(tx, accountId)).available - before;
    }
    const amount = Math.min(hold.amount, free);
    available.set(accountId, free - amount);
    if (amount > 0)
      funded.push(
        amount === hold.amount ? hold : { ...hold, amount, worth: worthOf(asset, amount, claim) },
      );
  }
  return funded;
}

/** Holds a reported transfer's money wherever it is now. The caller has locked no account. */
export async function holdAlongTrail(
  tx: Tx,
  context: Context,
  found: Case,
  reported: Claim,
): Promise<void> {
  const claim = await countRepayments(tx, found, reported);
  const earlier = await tx.$count(stepsTable, eq(stepsTable.caseId, found.id));
  const { hops, onwardHoldHours } = await readSettings(tx, caseSettings);
  const { holds, steps, cameBack } = await traceUnderLocks(tx, context, found, claim, hops);
  const onwardUntil = addMs(tx.now(), onwardHoldHours * HOUR_MS);
  const funded = await fund(tx, context, claim, holds);
  await placeHolds(
    tx,
    claim,
    funded.map((hold) => ({
      ...hold,
      lapsesAt: (hold.hop === 0 && claim.holdsUntil) || onwardUntil,
    })),
  );
  await tx.query(SAVE_STEPS, [
    found.id,
    JSON.stringify(steps.map((step, position) => ({ ...step, position: earlier + position }))),
  ]);
  await updateClaim(tx, claim, {
    cameBack,
    shortfall: claim.amount - cameBack - worthOfAll(funded),
  });
}
