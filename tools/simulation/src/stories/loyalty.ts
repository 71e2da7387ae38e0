import { answerSurvey } from '@krapao/home/contract';
import { enqueue } from '@krapao/jobs';
import { redeemReward } from '@krapao/loyalty/contract';
import { payStore, refundSale } from '@krapao/pos/contract';
import { AT_STORE } from '@krapao/pos/testing';
import { cancelOrder, placeOrder, saveShipAddress } from '@krapao/shop/contract';
import { ADDRESS } from '@krapao/shop/testing';
import { PIN } from '../cluster';
import { type Leg, opposite, promoOf } from '../model/model';
import { type Member, SURVEY_REWARD } from '../populate';
import { COUPON, EXTRA_BASIS_POINTS, REWARD } from '../programme';
import { buyersEarners, expectBonuses } from './bonuses';
import { askOnce, type Stage, type Stories, type Story } from './story';

const PROMO = SURVEY_REWARD;

/** Someone whose promotional points no other story spends. */
async function newcomerWithPromo(stage: Stage): Promise<Member> {
  const member = await stage.newcomer();
  await askOnce(stage, 'survey_answered', member, answerSurvey, { ...stage.survey, answers: [5] });
  stage.model.expect({ reason: 'reward' }, [[promoOf(member.id), 'points', PROMO]]);
  return member;
}

const inPoints = ({ id }: Member, satang: number): Leg[] => [
  [promoOf(id), 'points', -PROMO],
  [id, 'points', PROMO - satang],
];

async function expire(
  { database, model }: Stage,
  { id }: Member,
  hundredths: number,
): Promise<void> {
  await database.transaction(async (tx) => {
    await tx.query(
      `update payments.promo_lots set expires_at = now() - interval '1 second'
       where account_id in (select id from ledger.accounts where owner_id = $1)`,
      [id],
    );
    await enqueue(tx, { name: 'payments.expire-promo' }, {});
  });
  model.expect({ reason: 'promo_expired' }, [[promoOf(id), 'points', -hundredths]]);
}

const atCampaignStore: Story = async (stage) => {
  const { ask, dice, model } = stage;
  const { storeId, code, owner } = stage.campaignStore;
  const member = await newcomerWithPromo(stage);
  // Round figures, which come out the same whether the campaign hears of the payment before its refund or after.
  const earning = 200 * dice.between(1, 100);
  const due = earning + PROMO;
  const bill = {
    code,
    amountSatang: due + COUPON.satang,
    couponCode: COUPON.code,
    position: AT_STORE,
  };
  const { paymentId } = await ask(member, payStore, {
    ...bill,
    choice: { source: 'points' },
    pinCode: PIN,
  });

  const source = `payment:${paymentId}`;
  const fee = Math.ceil((due * 350) / 10_000);
  model.expect({ reason: 'store_payment', source }, [
    ...inPoints(member, due),
    [owner.id, 'points', due - fee],
    ['fee-income', 'points', fee],
  ]);
  const takeBack = expectBonuses(model, buyersEarners(member), earning);
  let kept = 1;
  model.afterwards.push(async () => {
    model.expect({ reason: 'coupon_subsidy', source }, [
      [owner.id, 'points', COUPON.satang * kept],
    ]);
    model.expect({ reason: 'campaign_points' }, [
      [promoOf(member.id), 'points', (earning * kept * EXTRA_BASIS_POINTS) / 10_000],
    ]);
  });
  if (dice.between(1, 3) === 1) return;

  const refund = { storeId, paymentId, amountSatang: due / 2, pinCode: PIN };
  const { transactionId: reference } = await ask(owner, refundSale, refund);
  kept = 0.5;
  const feeBack = Math.floor(fee / 2);
  model.expect({ reason: 'refund', reference }, [
    [promoOf(member.id), 'points', PROMO / 2],
    [member.id, 'points', earning / 2],
    [owner.id, 'points', feeBack - due / 2],
    ['fee-income', 'points', -feeBack],
  ]);
  takeBack(earning / 2);
  await expire(stage, member, PROMO / 2);
};

const cancelsThenRedeems: Story = async (stage) => {
  const { ask, model, rewardId } = stage;
  const member = await newcomerWithPromo(stage);
  const recipient = {
    name: 'ทดสอบ ระบบ',
    phone: '021234567',
    label: '',
    isDefault: true,
    address: ADDRESS,
  };
  const { id: shipAddressId } = await ask(member, saveShipAddress, recipient);
  const line = { ...stage.dice.oneOf(stage.goods), quantity: 2 };
  const goods = 2 * line.unitSatang - COUPON.satang;
  const totalSatang = goods + (2 * line.unitSatang < 80_000 ? 4_000 : 0);
  const { orderId: id, paymentId } = await ask(member, placeOrder, {
    lines: [line],
    totalSatang,
    shipAddressId,
    delivery: 'standard',
    couponCode: COUPON.code,
    choice: { source: 'points' },
    pinCode: PIN,
  });
  const source = `payment:${paymentId}`;
  model.expect({ reason: 'purchase', source }, inPoints(member, totalSatang));
  const takeBack = expectBonuses(model, buyersEarners(member), goods - PROMO);

  await ask(member, cancelOrder, { id });
  model.expect({ reason: 'refund', source }, opposite(inPoints(member, totalSatang)));
  takeBack(0);

  await ask(member, redeemReward, {
    id: rewardId,
    priceHundredths: REWARD.priceHundredths,
    pinCode: PIN,
  });
  model.expect({ reason: 'reward_redeemed' }, inPoints(member, REWARD.priceHundredths));
  model.expect({ reason: 'credit_bought' }, [[member.id, 'credit', REWARD.creditHundredths]]);
};

export const loyalty: Stories = {
  'promotional points, a coupon and a campaign at a store': [2, atCampaignStore],
  'order with a coupon, cancelled, and a reward': [1, cancelsThenRedeems],
};
