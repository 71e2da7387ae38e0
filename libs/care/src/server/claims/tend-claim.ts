import type { Db, Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { accountsView, readAccount } from '@krapao/ledger';
import { and, eq, gt, isNull, lte, or, sql } from 'drizzle-orm';
import { lockCase, requireClaim, updateClaim } from '../cases/rows';
import type { Case } from '../cases/schema';
import { collect } from './give-back';
import { endHolds, lockHolds, placeHolds } from './holds';
import { countRepayments, surplusOf } from './repayments';
import { claims, holds, type Claim } from './schema';
import { worthOfAll } from './worth';

export const tendClaimJob = defineJob<{ id: number }>('care.tend-claim');

/** What the respondent's account has not covered yet, while the claim may still want it. */
function shortfallOf({ status }: Case, claim: Claim, held: number, now: Date): number {
  const isLive =
    (status === 'open' || status === 'upheld') &&
    (claim.holdsUntil === null || claim.holdsUntil > now);
  return isLive ? claim.amount - claim.cameBack - claim.returned - held : 0;
}

/**
 * Brings a locked case up to date: ends the holds that have run out, and covers what is short from
 * the respondent's account and no other. An open case holds that, and an upheld one takes it.
 */
export async function tendClaim(tx: Tx, found: Case): Promise<void> {
  const stored = await requireClaim(tx, found);
  const live = await lockHolds(tx, stored);
  const isRecalling = found.kind === 'scam' && ['open', 'upheld'].includes(found.status);
  const claim = isRecalling ? await countRepayments(tx, found, stored) : stored;
  const lapsed = live.filter(({ lapsesAt }) => lapsesAt <= tx.now());
  await endHolds(tx, claim, lapsed, 'lapsed');

  const lasting = live.filter((hold) => !lapsed.includes(hold));
  const surplus = surplusOf(claim, lasting);
  await endHolds(tx, claim, surplus, 'released');

  const short = shortfallOf(found, claim, worthOfAll(lasting) - worthOfAll(surplus), tx.now());
  const { accountId, respondentId: memberId, asset, holdsUntil } = claim;
  const amount = Math.min(short, (await readAccount(tx, accountId)).available);
  const part = { memberId, accountId, asset, amount, worth: amount };
  const isTaken = amount > 0 && found.status === 'upheld';
  if (isTaken) await collect(tx, found, claim, part);
  else if (amount > 0 && holdsUntil)
    await placeHolds(tx, claim, [{ ...part, hop: 0, viaSale: false, lapsesAt: holdsUntil }]);
  await updateClaim(tx, claim, {
    shortfall: short - amount,
    returned: claim.returned + (isTaken ? amount : 0),
  });
}

export const tendClaimById = (db: Db, id: number): Promise<void> =>
  db.transaction(async (tx) => tendClaim(tx, await lockCase(tx, id)));

/** Also catches money that came by a way that starts no job, such as a refund or a bonus. */
export async function tendDueClaims(db: Db): Promise<void> {
  const lapsing = await db
    .selectDistinct({ id: holds.caseId })
    .from(holds)
    .where(and(isNull(holds.outcome), lte(holds.lapsesAt, db.now())));
  const coverable = await db
    .select({ id: claims.caseId })
    .from(claims)
    .innerJoin(accountsView, eq(accountsView.id, claims.accountId))
    .where(
      and(
        sql`${claims.shortfall} > 0`,
        or(gt(accountsView.balance, accountsView.held), lte(claims.holdsUntil, db.now())),
      ),
    );
  // Oldest first, where several want the same money.
  const ids = [...new Set([...lapsing, ...coverable].map(({ id }) => id))].sort((a, b) => a - b);
  const failures: unknown[] = [];
  for (const id of ids) await tendClaimById(db, id).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw new AggregateError(failures, 'Some claims could not be tended.');
}

/** After a top-up or a sale. */
export async function tendClaimsAgainst(tx: Tx, memberId: string): Promise<void> {
  const short = await tx
    .select({ id: claims.caseId })
    .from(claims)
    .where(and(eq(claims.respondentId, memberId), sql`${claims.shortfall} > 0`))
    .orderBy(claims.caseId);
  for (const { id } of short) await enqueue(tx, tendClaimJob, { id });
}
