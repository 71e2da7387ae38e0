import { setTimeout as sleep } from 'node:timers/promises';
import { readRecords } from '@krapao/http/stand-in';
import { getWithdrawal, withdraw } from '@krapao/wallet/contract';
import { PIN } from '../cluster';
import { opposite, type Leg } from '../model/model';
import type { Member } from '../populate';
import type { Stage, Stories } from './story';

const FEE = 1200;

interface Payout {
  reference: string;
  memberId: string;
  amountSatang: number;
  fee: number;
  /** The account has been deleted by the time that the bank returns it. */
  unclaimed?: boolean;
}

/** What the ledger must show follows from the bank's last word. */
export function expectPayout(
  { model, cluster, problems }: Stage,
  { reference, memberId, amountSatang, fee, unclaimed }: Payout,
): void {
  const legs: Leg[] = [
    [memberId, 'baht', -amountSatang - fee],
    ['2c2p-payouts', 'baht', amountSatang],
    ['fee-income', 'baht', fee],
  ];
  model.afterwards.push(async () => {
    type Sent = { UTR: string; result: string };
    const sent = await readRecords<Sent>(cluster.providers.db, '2c2p-payouts', {
      UTR: reference,
    });
    if (sent.length > 1) problems.push(`The bank was asked twice to pay out ${reference}.`);
    const result = sent[0]?.body.result;
    if (result === 'pay' || result === 'return')
      model.expect({ reason: 'withdrawal', reference }, legs);
    if (result !== 'return') return;
    const holderOf = (holder: string): string =>
      unclaimed && holder === memberId ? 'unclaimed-funds' : holder;
    model.expect(
      { reason: unclaimed ? 'unclaimed' : 'withdrawal', source: `payout:${reference}` },
      opposite(legs).map(([holder, ...rest]) => [holderOf(holder), ...rest]),
    );
  });
}

export async function takeOut(
  stage: Stage,
  member: Member,
  order: { amountSatang: number; closing?: boolean; unclaimed?: boolean },
): Promise<string> {
  const { amountSatang, closing } = order;
  const input = { amountSatang, closing, accountId: member.payoutAccountId, pinCode: PIN };
  const { transactionId: reference } = await stage.ask(member, withdraw, input);
  expectPayout(stage, { ...order, reference, memberId: member.id, fee: order.closing ? 0 : FEE });
  return reference;
}

const withdrawSome = (stage: Stage): Promise<string> =>
  takeOut(stage, stage.member, { amountSatang: stage.dice.between(10_000, 60_000) });

async function comesBack(stage: Stage): Promise<void> {
  const transactionId = await withdrawSome(stage);
  for (let looks = 0; looks < 10; looks++) {
    await sleep(1000);
    const { status } = await stage.ask(stage.member, getWithdrawal, { transactionId });
    if (status !== 'success') continue;
    const decision = { UTR: transactionId, result: 'return' };
    return stage.cluster.providers.control('payouts/decide', decision);
  }
}

export const withdrawals: Stories = {
  withdrawal: [6, async (stage) => void (await withdrawSome(stage))],
  'withdrawal that the bank returns': [1, comesBack],
};
