import { randomUUID } from 'node:crypto';
import { claimWelcome, giveUpCredit } from '@krapao/ai-credit/contract';
import { answerSurvey } from '@krapao/home/contract';
import { giveUpPoints } from '@krapao/points/contract';
import { approveCall, listApprovals } from '@krapao/staff/contract';
import { requestAdjustment } from '@krapao/wallet/contract/staff';
import { PIN } from '../cluster';
import { OPENING, SURVEY_REWARD } from '../populate';
import { askOnce, type Stories, type Story } from './story';
import { takeOut } from './withdrawals';

const WELCOME = 2_000;

const comesAndGoes: Story = async (stage) => {
  const { ask, model } = stage;
  const member = await stage.newcomer();
  await ask(member, claimWelcome, {});
  model.expect({ reason: 'welcome' }, [[member.id, 'credit', WELCOME]]);
  await askOnce(stage, 'survey_answered', member, answerSurvey, { ...stage.survey, answers: [5] });
  model.expect({ reason: 'reward' }, [[member.id, 'points', SURVEY_REWARD]]);

  await ask(member, giveUpCredit, { amountHundredths: WELCOME, pinCode: PIN });
  model.expect({ reason: 'given_up' }, [[member.id, 'credit', -WELCOME]]);
  const points = OPENING.points + SURVEY_REWARD;
  await ask(member, giveUpPoints, { amountHundredths: points, pinCode: PIN });
  model.expect({ reason: 'given_up' }, [[member.id, 'points', -points]]);
  await takeOut(stage, member, { amountSatang: OPENING.satang, closing: true });
};

const adjusted: Story = async (stage) => {
  const { ask, dice, member, model } = stage;
  const [asker, approver] = dice.shuffled(stage.staff);
  if (!asker || !approver) throw new Error('An adjustment takes two people.');
  const [amount, reason] = [dice.between(1, 50_000), randomUUID()];
  const request = { accountId: member.pointsAccountId, direction: 'add' as const, amount, reason };
  await askOnce(stage, 'approval_pending', asker, requestAdjustment, request);

  const { items } = await ask(approver, listApprovals, { status: 'pending' });
  const approvalId = items.find((approval) => approval.reason === reason)?.id;
  if (!approvalId) return;
  const approve = approveCall({ kind: 'wallet.adjust', roles: ['finance'] });
  await askOnce(stage, 'approval_closed', approver, approve, { approvalId });
  model.expect({ reason: 'adjustment' }, [[member.id, 'points', amount]]);
};

export const membership: Stories = {
  'gifts, giving up and a closing withdrawal': [1, comesAndGoes],
  'adjustment by two staff': [1, adjusted],
};
