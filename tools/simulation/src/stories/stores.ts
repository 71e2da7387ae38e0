import { payStore, refundSale } from '@krapao/pos/contract';
import { AT_STORE } from '@krapao/pos/testing';
import { PIN } from '../cluster';
import { opposite, type Leg } from '../model/model';
import { buyersEarners, expectBonuses } from './bonuses';
import { someAmount, type Stories, type Story } from './story';

const atStore =
  (source: 'card' | 'points', { refunds = 0 } = {}): Story =>
  async ({ ask, dice, member, model, stores }) => {
    const { storeId, code, owner } = dice.oneOf(stores.filter((store) => store.owner !== member));
    const amountSatang = 100 + someAmount(dice);
    const order = { code, amountSatang, position: AT_STORE, choice: { source }, pinCode: PIN };
    const { paymentId } = await ask(member, payStore, order);

    const asset = source === 'card' ? 'baht' : 'points';
    const fee = Math.ceil((amountSatang * 350) / 10_000);
    /** The legs of the payment's first `satang`. */
    function upTo(satang: number): Leg[] {
      const share = Math.floor((fee * satang) / amountSatang);
      return [
        [member.id, asset, -satang],
        [owner.id, asset, satang - share],
        ['fee-income', asset, share],
      ];
    }
    model.expect({ reason: 'store_payment', source: `payment:${paymentId}` }, upTo(amountSatang));
    const earners = [...buyersEarners(member), [owner.recommenderId, 100] as const];
    const takeBack = expectBonuses(model, earners, amountSatang);

    for (let refunded = 0, left = refunds; left > 0 && refunded < amountSatang; left--) {
      const rest = amountSatang - refunded;
      const part = dice.oneOf([rest, dice.between(1, rest)]);
      const refund = { storeId, paymentId, amountSatang: part, pinCode: PIN };
      const { transactionId: reference } = await ask(owner, refundSale, refund);
      const legs = [...upTo(refunded), ...opposite(upTo(refunded + part))];
      model.expect({ reason: 'refund', reference }, legs);
      refunded += part;
      takeBack(amountSatang - refunded);
    }
  };

export const storePayments: Stories = {
  'store payment by card': [10, atStore('card')],
  'store payment in points': [6, atStore('points')],
  'store refunds to the card': [2, atStore('card', { refunds: 3 })],
  'store refunds in points': [1, atStore('points', { refunds: 3 })],
};
