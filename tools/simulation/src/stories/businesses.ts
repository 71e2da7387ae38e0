import { createStoreOffer, listStoreOffers } from '@krapao/loyalty/contract';
import * as pos from '@krapao/pos/contract';
import { AT_STORE } from '@krapao/pos/testing';
import { PIN } from '../cluster/people';
import { type Leg, opposite, promoOf, storeBalanceOf, storeFundOf } from '../model/model';
import type { Member } from '../populate';
import { COUPON as OPERATORS_COUPON } from '../programme';
import { tillOf } from '../till';
import { buyersEarners, expectBonuses } from './bonuses';
import { askOnce, type Stage, type Stories, type Story } from './story';
import { expectPayout } from './withdrawals';

const FUND = 100_000;
/** More than the operator's takes off, so that it is the one that a buyer is offered. */
const COUPON = OPERATORS_COUPON.satang + 1000;
/** Until a story ends, so that the real nightly sweep takes nothing of it whatever the hour. */
const KEEP_ALL = 100_000_000;

const OFFER = { valueSatang: COUPON, minSatang: 0, most: 1, days: 2 };

interface Business {
  storeId: string;
  owner: Member;
  /** What the model has on its balance. */
  satang: number;
}

/** A newcomer's store with its own balance and a points fund, so that both are certain. */
async function openBusiness(stage: Stage): Promise<Business> {
  const { ask, model } = stage;
  const { storeId, owner } = await stage.storeOf(await stage.newcomer());
  await ask(owner, pos.setSweep, { storeId, accountId: null, keepSatang: KEEP_ALL, pinCode: PIN });
  const order = { storeId, amountSatang: FUND, pinCode: PIN };
  const { transactionId: reference } = await ask(owner, pos.moveStoreMoney, {
    ...order,
    move: 'to_fund',
  });
  model.expect({ reason: 'store_funding', reference }, [
    [owner.id, 'baht', -FUND],
    [storeFundOf(owner.id), 'baht', FUND],
  ]);
  return { storeId, owner, satang: 0 };
}

/** A newcomer pays a QR by card, and `refund` gives a part of it back. */
async function sellAndRefund(
  stage: Stage,
  business: Business,
  { withCoupon, ...bill }: { code: string; amountSatang: number; withCoupon?: true },
  refund: (paymentId: string, amountSatang: number) => Promise<unknown>,
): Promise<void> {
  const { ask, dice, model } = stage;
  const buyer = await stage.newcomer();
  const purchase = { ...bill, position: AT_STORE };
  const offer = withCoupon && (await ask(buyer, pos.checkPurchase, purchase)).offer;
  if (withCoupon && offer?.savingSatang !== COUPON)
    throw new Error(`The store's own coupon was not offered, but ${JSON.stringify(offer)}.`);
  const order = { ...purchase, couponCode: offer?.code, pinCode: PIN };
  const { paymentId } = await ask(buyer, pos.payStore, { ...order, choice: { source: 'card' } });
  const paid = bill.amountSatang - (offer ? COUPON : 0);
  const feeOn = (satang: number): number =>
    Math.floor((Math.ceil((paid * 350) / 10_000) * satang) / paid);
  const legsOf = (satang: number): Leg[] => [
    [buyer.id, 'baht', -satang],
    [storeBalanceOf(business.owner.id), 'baht', satang - feeOn(satang)],
    ['fee-income', 'baht', feeOn(satang)],
  ];
  const source = `payment:${paymentId}`;
  model.expect({ reason: 'store_payment', source }, legsOf(paid));
  const takeBack = expectBonuses(model, buyersEarners(buyer), paid);

  const part = dice.between(1, 5000);
  await refund(paymentId, part);
  model.expect({ reason: 'refund', source }, opposite(legsOf(part)));
  takeBack(paid - part);
  business.satang += paid - feeOn(paid) - (part - feeOn(part));
}

/**
 * One receipt is sent twice at once, for a member, and may be voided. A stranger's lapses or is
 * claimed. Each award that stands has a stamp on the store's card.
 */
async function givePoints(
  stage: Stage,
  { storeId, owner }: Business,
  clerk: {
    give(sale: pos.CashSale): Promise<pos.Award>;
    takeBack(id: string): Promise<unknown>;
    alwaysVoids?: true;
  },
): Promise<void> {
  const { ask, database, dice, model, problems } = stage;
  const card = { stamps: 2, item: 'Tea' };
  await askOnce(stage, 'too_many_offers', owner, createStoreOffer, { ...OFFER, storeId, card });
  const customer = await stage.newcomer();
  const sale = { mobile: customer.mobile, amountSatang: dice.between(50, 500_000), receipt: '1' };
  const tries = await Promise.allSettled([clerk.give(sale), clerk.give(sale)]);
  const given = tries.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  const [award] = given;
  if (!award) throw (tries[0] as PromiseRejectedResult).reason;
  if (given.length > 1) problems.push(`One receipt earned twice: ${award.id}`);

  const points = Math.floor(sale.amountSatang / 50);
  const legs: Leg[] = [
    [storeFundOf(owner.id), 'baht', -points],
    [promoOf(customer.id), 'points', points],
  ];
  const source = `cash-award:${award.id}`;
  model.expect({ reason: 'cash_award', source }, legs);
  // Nobody's number, until the customer changes to it.
  const mobile = customer.mobile.replace(/^08/, '09');
  const { id } = await clerk.give({ ...sale, mobile, receipt: '2' });
  const isClaimed = dice.between(1, 2) === 1;
  const isVoided = clerk.alwaysVoids ?? dice.between(1, 2) === 1;
  if (isClaimed) {
    await database.query('update member.members set mobile = $1 where id = $2', [
      mobile,
      customer.id,
    ]);
    await ask(customer, pos.claimAward, { id });
    model.expect({ reason: 'cash_award', source: `cash-award:${id}` }, legs);
  }
  if (isVoided) {
    await clerk.takeBack(award.id);
    model.expect({ reason: 'cash_award_voided', source }, opposite(legs));
  }
  const stamped = (await ask(owner, listStoreOffers, { storeId })).find((offer) => offer.card);
  if (stamped?.given !== Number(isClaimed && !isVoided))
    problems.push(`The stamp card of ${storeId} gave the wrong number of prizes.`);
}

/** A sweep to the card is left to the nightly job, and one to the bank is asked for. */
async function sweep(
  stage: Stage,
  { storeId, owner, satang }: Business,
  to: 'card' | 'bank',
): Promise<void> {
  const { ask, model } = stage;
  const accountId = to === 'bank' ? owner.payoutAccountId : null;
  await ask(owner, pos.setSweep, { storeId, accountId, keepSatang: 0, pinCode: PIN });
  model.expect({ reason: 'store_sweep' }, [
    [storeBalanceOf(owner.id), 'baht', -satang],
    [owner.id, 'baht', satang],
  ]);
  if (to === 'card') return;
  // The order stands, so a story that ended here would leave the night a withdrawal that nobody expects.
  const now = { storeId, move: 'sweep', pinCode: PIN } as const;
  const isSwept = (): Promise<boolean> =>
    askOnce(stage, 'nothing_to_move', owner, pos.moveStoreMoney, now).then(
      () => true,
      (error: unknown) => {
        if ((error as { code?: string }).code === 'idempotency_conflict') return false;
        throw error;
      },
    );
  while (!(await isSwept()));
  const { transactionId = '', feeSatang: fee = 0 } =
    (await ask(owner, pos.listSweeps, { storeId })).items[0]?.payout ?? {};
  expectPayout(stage, {
    reference: transactionId,
    memberId: owner.id,
    amountSatang: satang - fee,
    fee,
  });
}

const atTheCounter: Story = async (stage) => {
  const { ask, dice, problems } = stage;
  const business = await openBusiness(stage);
  const { storeId, owner } = business;
  const manager = await stage.newcomer();
  const invitation = { storeId, mobile: manager.mobile, pinCode: PIN };
  await askOnce(stage, 'already_staff', owner, pos.inviteStaff, { ...invitation, role: 'manager' });
  await ask(manager, pos.answerInvitation, { storeId, accept: true });
  await ask(manager, pos.openShift, { storeId });
  await askOnce(stage, 'too_many_offers', owner, createStoreOffer, {
    ...OFFER,
    storeId,
    card: null,
  });

  const bill = await ask(manager, pos.chargeAtCounter, {
    amountSatang: dice.between(20_000, 60_000),
  });
  await sellAndRefund(stage, business, { ...bill, withCoupon: true }, (paymentId, amountSatang) =>
    ask(manager, pos.refundSale, { storeId, paymentId, amountSatang, pinCode: PIN }),
  );
  await givePoints(stage, business, {
    give: (sale) => ask(manager, pos.awardAtCounter, sale),
    takeBack: (id) => ask(manager, pos.voidAtCounter, { id }),
    // So that even the shortest run has a void.
    alwaysVoids: true,
  });
  const [shift] = (await ask(owner, pos.listShifts, { storeId })).items;
  if (shift?.netSatang !== business.satang) problems.push(`A shift of ${storeId} does not add up.`);
  await sweep(stage, business, 'bank');
};

const byMerchantApi: Story = async (stage) => {
  const { ask, dice } = stage;
  const business = await openBusiness(stage);
  const { key } = await ask(business.owner, pos.createKey, {
    storeId: business.storeId,
    name: 'Till',
    pinCode: PIN,
  });
  const post = tillOf(stage, dice, key);

  const amountSatang = dice.between(20_000, 60_000);
  const { id, payUrl } = await post<{ id: string; payUrl: string }>('/charges', {
    amountSatang,
    reference: '1',
  });
  const code = new URL(payUrl).searchParams.get('qr') ?? '';
  await sellAndRefund(stage, business, { code, amountSatang }, (_paymentId, part) =>
    post(`/charges/${id}/refund`, { amountSatang: part }),
  );
  await givePoints(stage, business, {
    give: (sale) => post('/awards', sale),
    takeBack: (awardId) => post(`/awards/${awardId}/void`),
  });
  await sweep(stage, business, 'card');
};

const ownMoney: Story = async (stage) => {
  const { ask, dice, model } = stage;
  const { storeId, owner } = await openBusiness(stage);
  const amountSatang = dice.between(1, 50_000);
  await ask(owner, pos.moveStoreMoney, { storeId, move: 'to_balance', amountSatang, pinCode: PIN });
  model.expect({ reason: 'store_funding' }, [
    [owner.id, 'baht', -amountSatang],
    [storeBalanceOf(owner.id), 'baht', amountSatang],
  ]);
  await ask(owner, pos.moveStoreMoney, { storeId, move: 'from_fund', pinCode: PIN });
  model.expect({ reason: 'store_fund_returned' }, [
    [storeFundOf(owner.id), 'baht', -FUND],
    [owner.id, 'baht', FUND],
  ]);
};

export const businesses: Stories = {
  'a store’s balance added to, and its fund taken back': [1, ownMoney],
  'a manager’s shift, swept to a bank': [1, atTheCounter],
  'a till on the merchant API, swept at night': [1, byMerchantApi],
};
