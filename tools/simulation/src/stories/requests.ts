import { cancelShares, createRequest, getRequest, payShare } from '@krapao/wallet/contract';
import { setTimeout as sleep } from 'node:timers/promises';
import { PIN } from '../cluster/people';
import { somebodyElse, type Stage, type Stories } from './story';

const RIVALS = ['share_paid', 'share_cancelled'];

/** Two friends go for each share at once, while the requester may be cancelling. */
async function splitBill(stage: Stage): Promise<void> {
  const { ask, dice, member, model, problems } = stage;
  const people = dice.between(2, 4);
  const totalSatang = dice.between(people, 60_000);
  const each = Math.floor(totalSatang / people);
  const { requestId } = await ask(member, createRequest, {
    totalSatang,
    split: { by: 'equally', people },
  });
  const paid: number[] = [];

  async function pay(position: number): Promise<void> {
    const payer = somebodyElse(stage);
    const { transactionId } = await ask(payer, payShare, { requestId, position, pinCode: PIN });
    paid.push(position);
    model.expect({ reason: 'card_transfer', reference: transactionId }, [
      [payer.id, 'baht', -each],
      [member.id, 'baht', each],
    ]);
  }
  async function perhapsCancel(): Promise<void> {
    if (dice.between(1, 3) > 1) return;
    await sleep(dice.between(0, 200));
    await ask(member, cancelShares, { requestId });
  }

  const positions = Array.from({ length: people - 1 }, (_, index) => index + 1);
  const endings = await Promise.allSettled([
    ...positions.map(pay),
    ...positions.map(pay),
    perhapsCancel(),
  ]);
  const { shares } = await ask(member, getRequest, { requestId });
  const shown = shares.flatMap(({ status, position }) => (status === 'paid' ? position : []));
  if (String(shown) !== String(paid.toSorted((a, b) => a - b)))
    problems.push(
      `Request ${requestId} shows shares [${String(shown)}] as paid, but [${String(paid)}] were.`,
    );
  for (const ending of endings)
    if (
      ending.status === 'rejected' &&
      !RIVALS.includes((ending.reason as { code?: string }).code ?? '')
    )
      throw ending.reason;
}

export const requests: Stories = { 'split bill': [6, splitBill] };
