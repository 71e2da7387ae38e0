import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { careConsoleErrors } from '../../contract';
import { requestForcedRefund, requestReturn } from '../../contract/desk';
import { markEnded } from '../cases/end-case';
import { lockCase, numberOf, requireClaim, subjectOf, updateClaim } from '../cases/rows';
import type { Case } from '../cases/schema';
import { lockForWork, requireState } from '../cases/work-on-case';
import { amountText } from '../notices';
import type { Context } from '../ports';
import { t } from '../texts';
import { refundDisputed } from './disputes';
import { payReporter } from './give-back';
import { endHolds, liveHolds, lockHolds } from './holds';
import type { CaseHold } from './schema';
import { tendClaim } from './tend-claim';
import { amountIn, worthOfAll } from './worth';

const returnMoney = defineApproval<{ id: number; holdIds: number[] }>({
  kind: 'care.return-money',
  roles: ['finance', 'risk'],
  errors: ['case_changed', 'cannot_return'],
});

const forceRefund = defineApproval<{ id: number }>({
  kind: 'care.force-refund',
  roles: ['support', 'finance', 'risk'],
  errors: ['case_changed', 'refund_not_possible', 'refund_too_large'],
});

/** A seller who gave goods for the money keeps it, and so do those whom they paid. */
const isReturnable = ({ viaSale, standing }: CaseHold): boolean =>
  !viaSale || standing === 'implicated';

/** Returns the respondent's holds, and those further on that the request named. The rest are freed. */
async function giveBack(tx: Tx, found: Case, holdIds: number[]): Promise<void> {
  await tendClaim(tx, found);
  const claim = await requireClaim(tx, found);
  const live = await lockHolds(tx, claim);
  const named = new Set(holdIds);
  const goesBack = (hold: CaseHold): boolean =>
    hold.lapsesAt > tx.now() && (hold.hop === 0 || (named.has(hold.id) && isReturnable(hold)));
  const returning = live.filter(goesBack);
  await endHolds(
    tx,
    claim,
    live.filter((hold) => !goesBack(hold)),
    'released',
  );
  await endHolds(tx, claim, returning, 'returned');
  await payReporter(tx, found, claim, returning);
  await updateClaim(tx, claim, { returned: claim.returned + worthOfAll(returning), shortfall: 0 });
  await tendClaim(tx, await markEnded(tx, found, 'upheld'));
}

async function lockOpen(tx: Tx, id: number): Promise<Case> {
  const found = await lockCase(tx, id);
  requireState(found.status === 'open');
  return found;
}

export function approvalCalls(context: Context): Handler[] {
  const { keys } = context;
  return [
    handle(requestReturn, ({ db, caller, input: { caseId, reason } }) =>
      db.transaction(async (tx) => {
        const found = await lockForWork(tx, caller, caseId);
        requireState(found.kind === 'scam' && found.status === 'open');
        await tendClaim(tx, found);
        const claim = await requireClaim(tx, found);
        const returning = (await liveHolds(tx, claim)).filter(isReturnable);
        if (returning.length === 0 && claim.shortfall === 0)
          throw careConsoleErrors.refusal('nothing_held');
        return requestApproval(tx, keys, caller, returnMoney, {
          subject: subjectOf(found),
          link: `/cases/${caseId}`,
          reason,
          data: { id: found.id, holdIds: returning.map(({ id }) => id) },
          details: {
            memberId: found.memberId,
            amountSatang: amountIn('baht', worthOfAll(returning), claim),
          },
          summary: t('approvals.return', {
            number: numberOf(found),
            held: amountText(claim.asset, worthOfAll(returning)),
            amount: amountText(claim.asset, claim.amount),
            holders: new Set(returning.map(({ memberId }) => memberId)).size,
            memberId: found.memberId,
          }),
        });
      }),
    ),
    onApproval(keys, returnMoney, async (tx, { id, holdIds }) =>
      giveBack(tx, await lockOpen(tx, id), holdIds),
    ),

    handle(requestForcedRefund, ({ db, caller, input: { caseId, reason } }) =>
      db.transaction(async (tx) => {
        const found = await lockForWork(tx, caller, caseId);
        requireState(found.kind === 'dispute' && found.status === 'open');
        const claim = await requireClaim(tx, found);
        if (claim.answerBy && claim.answerBy > tx.now())
          throw careConsoleErrors.refusal('seller_may_answer');
        return requestApproval(tx, keys, caller, forceRefund, {
          subject: subjectOf(found),
          link: `/cases/${caseId}`,
          reason,
          data: { id: found.id },
          details: {
            memberId: found.memberId,
            amountSatang: amountIn('baht', claim.amount, claim),
          },
          summary: t('approvals.refund', {
            number: numberOf(found),
            amount: amountText(claim.asset, claim.amount),
            ownerId: claim.respondentId,
            memberId: found.memberId,
          }),
        });
      }),
    ),
    onApproval(keys, forceRefund, async (tx, { id }) =>
      refundDisputed(tx, context, await lockOpen(tx, id), { mayAdvance: true }),
    ),
  ];
}
