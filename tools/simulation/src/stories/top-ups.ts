import { cancelPayment, type Source } from '@krapao/payments/contract';
import { topUp } from '@krapao/wallet/contract';
import { PIN } from '../cluster';
import type { Leg } from '../model/model';
import { finishPaying, legsOfPayer, openAtBank, type PayAtBank } from './paying';
import type { Stage, Stories, Story } from './story';

interface TopUp {
  paymentId: string;
  /** What the card gets. */
  satang: number;
  /** With the fee. */
  paidSatang: number;
  /** Expects it to be paid from its source, and to land. */
  expectLanded(): void;
  /** Expects what was paid, or another amount, to move between two holders for this payment. */
  expectMove(reason: string, from: string, to: string, amount?: number): void;
}

export async function startTopUp(stage: Stage, source: Source): Promise<TopUp> {
  const satang = stage.dice.between(2_000, source === 'points' ? 20_000 : 150_000);
  const order = { amountSatang: satang, choice: { source }, pinCode: PIN };
  const { paymentId } = await stage.ask(stage.member, topUp, order);
  const paidSatang = satang + stage.fees.topUp;
  return {
    paymentId,
    satang,
    paidSatang,
    expectLanded() {
      stage.model.expect({ reason: 'top_up', source: `payment:${paymentId}` }, [
        ...legsOfPayer(stage.member.id, { source }, paidSatang),
        [stage.member.id, 'baht', satang],
        ['fee-income', 'baht', stage.fees.topUp],
      ]);
    },
    expectMove(reason, from, to, amount = paidSatang) {
      const legs: Leg[] = [
        [from, 'baht', -amount],
        [to, 'baht', amount],
      ];
      // What leaves the refund queue is known by its row there, which the member never sees.
      const known = from === 'refunds-owed' ? undefined : `payment:${paymentId}`;
      stage.model.expect({ reason, source: known }, legs);
    },
  };
}

const paidBy =
  (source: Source): Story =>
  async (stage) => {
    const { paymentId, expectLanded } = await startTopUp(stage, source);
    await finishPaying(stage, paymentId, { source });
    expectLanded();
  };

const goesWrong =
  (source: Source, how: (stage: Stage, opened: TopUp, pay: PayAtBank) => Promise<void>): Story =>
  async (stage) => {
    const opened = await startTopUp(stage, source);
    await how(stage, opened, await openAtBank(stage, opened.paymentId));
  };

const forged = (source: Source): Story =>
  goesWrong(source, (_stage, _opened, pay) => pay({ callback: 'forged' }));

const paidTwice = goesWrong('promptpay', async ({ member }, { expectLanded, expectMove }, pay) => {
  await pay({ callback: 'once' });
  await pay({ callback: 'once' });
  expectLanded();
  expectMove('unused_payment', 'provider-scb', member.id);
});

const wrongAmount = goesWrong('promptpay', async ({ member }, { expectMove }, pay) => {
  await pay({ amount: 7 });
  expectMove('refund_owed', 'provider-scb', 'refunds-owed', 700);
  expectMove('unused_payment', 'refunds-owed', member.id, 700);
});

const lateQr = goesWrong('promptpay', async ({ ask, member }, { paymentId, expectLanded }, pay) => {
  await ask(member, cancelPayment, { paymentId });
  await pay();
  expectLanded();
});

const lateCard = goesWrong('bank_card', async ({ ask, member }, { paymentId, expectMove }, pay) => {
  await ask(member, cancelPayment, { paymentId });
  await pay();
  expectMove('refund_owed', 'provider-2c2p', 'refunds-owed');
  expectMove('refund_sent', 'refunds-owed', 'provider-2c2p');
});

export const topUps: Stories = {
  'top-up with points': [4, paidBy('points')],
  'top-up by PromptPay': [5, paidBy('promptpay')],
  'top-up by bank card': [3, paidBy('bank_card')],
  'top-up by SCB Easy': [1, paidBy('scb_easy')],
  'top-up by WeChat Pay': [1, paidBy('wechat_pay')],
  'forged callback': [1, (stage) => forged(stage.dice.oneOf(['promptpay', 'bank_card']))(stage)],
  'QR paid twice': [1, paidTwice],
  'wrong amount': [1, wrongAmount],
  'QR paid after cancelling': [1, lateQr],
  'bank card paid after cancelling': [1, lateCard],
};
