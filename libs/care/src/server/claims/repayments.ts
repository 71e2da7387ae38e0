import type { Tx } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { updateClaim } from '../cases/rows';
import type { Case } from '../cases/schema';
import { readOnwardPayments } from './onward-payments';
import { steps, type CaseHold, type Claim } from './schema';
import { worthOfAll } from './worth';

/**
 * Counts what the first receiver has transferred back to the reporter, out of whatever money, so that
 * nobody is repaid and then recalls the same amount. Each is a step, which no other report can use.
 */
export async function countRepayments(tx: Tx, found: Case, claim: Claim): Promise<Claim> {
  const arrival = { ...claim, at: claim.paidAt.toISOString() };
  const payments = (await readOnwardPayments(tx, [arrival])).get(claim.accountId) ?? [];
  let { cameBack } = claim;
  for (const { accountId, isSale, journalId, untraced } of payments) {
    const worth = Math.min(untraced, claim.amount - cameBack - claim.returned);
    if (accountId !== claim.payerAccountId || isSale || worth <= 0) continue;
    cameBack += worth;
    await tx.insert(steps).values({
      caseId: found.id,
      position: await tx.$count(steps, eq(steps.caseId, found.id)),
      journalId,
      fromMemberId: claim.respondentId,
      toMemberId: found.memberId,
      hop: 1,
      via: 'transfer',
      worth,
      amount: worth,
    });
  }
  if (cameBack > claim.cameBack) await updateClaim(tx, claim, { cameBack });
  return { ...claim, cameBack };
}

/** The holds that a repayment has made too much, the first receiver's first. */
export function surplusOf(claim: Claim, live: readonly CaseHold[]): CaseHold[] {
  let over = worthOfAll(live) - (claim.amount - claim.cameBack - claim.returned);
  return live
    .toSorted((a, b) => a.hop - b.hop)
    .filter(({ worth }) => {
      over -= worth;
      return over + worth > 0;
    });
}
