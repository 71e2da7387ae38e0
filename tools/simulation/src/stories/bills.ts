import { payBill, topUpMobile } from '@krapao/bills/contract';
import type { Mode, WePayOrder } from '@krapao/bills/server/stand-in';
import { readRecord } from '@krapao/http/stand-in';
import type { SourceChoice } from '@krapao/payments/contract';
import { PIN } from '../cluster/people';
import { expectBonuses } from './bonuses';
import { legsOfPayer } from './paying';
import type { Stage, Stories, Story } from './story';

export const BILL_BONUS = 100;
const BILL_FEE = 600;

interface Placed {
  reason: 'mobile_top_up' | 'bill_payment';
  reference: string;
  choice: SourceChoice;
  amountSatang: number;
}

/** One charge if wePAY delivered, and otherwise no journal at all. */
function expectOrder(
  { model, cluster, member }: Stage,
  { reason, reference, choice, amountSatang }: Placed,
): void {
  const isBill = reason === 'bill_payment';
  const satang = amountSatang + (isBill ? BILL_FEE : 0);
  model.afterwards.push(async () => {
    const order = await readRecord<WePayOrder>(cluster.providers.db, 'wepay', reference);
    if (order?.result !== 'deliver') return;
    model.expect({ reason, reference }, legsOfPayer(member.id, choice, satang));
    model.expect({ reason: 'supplier_cost', source: `bill-order:${reference}` }, [
      ['bills-prepaid', 'baht', satang],
    ]);
    model.billFees.push(satang - amountSatang);
    if (isBill) expectBonuses(model, [[member.id, BILL_BONUS]], amountSatang);
  });
}

const someSource = ({ dice }: Stage): SourceChoice => ({
  source: dice.oneOf(['card', 'points'] as const),
});

export const someMobile = ({ dice }: Pick<Stage, 'dice'>): string =>
  `08${dice.between(10_000_000, 99_999_999)}`;

export async function topUpPhone(
  stage: Stage,
  mode: Mode,
  mobile = someMobile(stage),
): Promise<string> {
  const { ask, member, dice, cluster } = stage;
  await cluster.providers.control('wepay/mode', { mode, ref1: mobile });
  const order = { amountSatang: dice.oneOf([2000, 5000, 10_000]), choice: someSource(stage) };
  const network = dice.oneOf(['ais', 'true', 'dtac'] as const);
  const { transactionId: reference } = await ask(member, topUpMobile, {
    ...order,
    network,
    mobile,
    pinCode: PIN,
  });
  expectOrder(stage, { ...order, reference, reason: 'mobile_top_up' });
  return reference;
}

async function payElectricity(stage: Stage): Promise<void> {
  const { ask, member, dice, cluster } = stage;
  const account = `02${dice.between(1e9, 4e9)}`;
  await cluster.providers.control('wepay/mode', {
    mode: dice.oneOf(['deliver', 'deliver', 'fail', 'lose-reply']),
    ref1: account,
  });
  const order = { amountSatang: dice.between(1000, 30_000), choice: someSource(stage) };
  const code = `|099400016550100\r${account}\r670429\r${order.amountSatang}`;
  const { transactionId: reference } = await ask(member, payBill, { ...order, code, pinCode: PIN });
  expectOrder(stage, { ...order, reference, reason: 'bill_payment' });
}

const topUpThat =
  (...modes: Mode[]): Story =>
  async (stage) =>
    void (await topUpPhone(stage, stage.dice.oneOf(modes)));

export const bills: Stories = {
  bill: [3, payElectricity],
  'mobile top-up': [2, topUpThat('deliver', 'deliver', 'fail')],
  'top-up whose callback beats the reply': [1, topUpThat('callback-first')],
  'delivered top-up with no reply and no callback': [1, topUpThat('lose-both')],
  'failed top-up with no reply and no callback': [1, topUpThat('fail-unheard')],
};
