import { recordLicenceSale } from '@krapao/corporate/contract';
import { requestAdjustment } from '@krapao/finance/contract';
import { randomUUID } from 'node:crypto';
import { restrictMember } from '@krapao/member/contract/support';
import type { Call, CallInput } from '@krapao/protocol';
import { approveCall, listApprovals } from '@krapao/staff/contract';
import { listPayouts, requestFinalPayout } from '@krapao/wallet/contract/staff';
import { OPENING } from '../populate';
import { askOnce, type Stage, type Stories, type Story } from './story';
import { expectPayout } from './withdrawals';

/** Gives false where another request about the same member was in the way. */
export async function byTwoPeople<C extends Call>(
  stage: Stage,
  kind: string,
  call: C,
  input: Omit<CallInput<C>, 'reason'>,
): Promise<boolean> {
  const [asker, approver] = stage.dice.shuffled(stage.staff);
  if (!asker || !approver) throw new Error('An approval takes two people.');
  const reason = randomUUID();
  await askOnce(stage, 'approval_pending', asker, call, { ...input, reason } as CallInput<C>);
  const { items } = await stage.ask(approver, listApprovals, { status: 'pending' });
  const approvalId = items.find((approval) => approval.reason === reason)?.id;
  if (!approvalId) return false;
  const approve = approveCall({ kind, roles: ['finance'] });
  await askOnce(stage, 'approval_closed', approver, approve, { approvalId });
  return true;
}

const adjusted: Story = async (stage) => {
  const { id, pointsAccountId: accountId } = stage.member;
  const amount = stage.dice.between(1, 50_000);
  const request = { accountId, direction: 'add' as const, amount };
  if (await byTwoPeople(stage, 'wallet.adjust', requestAdjustment, request))
    stage.model.expect({ reason: 'adjustment' }, [[id, 'points', amount]]);
};

const terminated: Story = async (stage) => {
  const { id: memberId, mobile } = await stage.newcomer();
  const staff = stage.dice.oneOf(stage.staff);
  const ending = { memberId, status: 'terminated' as const, reason: 'Simulated' };
  await askOnce(stage, 'status_changed', staff, restrictMember, ending);
  await byTwoPeople(stage, 'wallet.final-payout', requestFinalPayout, {
    memberId,
    type: 'mobile',
    number: mobile,
    prefix: 'miss',
    firstName: 'Test',
    lastName: 'Member',
  });
  const { items } = await stage.ask(staff, listPayouts, { search: memberId });
  const reference = items[0]?.transactionId ?? '';
  if (items.length !== 1) stage.problems.push(`${memberId} has ${items.length} final payouts.`);
  expectPayout(stage, { reference, memberId, amountSatang: OPENING.satang, fee: 0 });
};

const licenceSold: Story = async (stage) => {
  const sale = { corpId: stage.corpId, amountSatang: stage.dice.between(10_000, 500_000) };
  if (await byTwoPeople(stage, 'corporate.licence-sale', recordLicenceSale, sale))
    stage.model.expect({ reason: 'licence' }, [['bank-transfers', 'baht', -sale.amountSatang]]);
};

export const byStaff: Stories = {
  'licence sale': [1, licenceSold],
  adjustment: [1, adjusted],
  'final payout': [1, terminated],
};
