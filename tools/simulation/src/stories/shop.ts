import type { Source, SourceChoice } from '@krapao/payments/contract';
import { cancelOrder, getOrder, placeOrder, requestReturn } from '@krapao/shop/contract';
import {
  approveReturn,
  markDelivered,
  markPacked,
  markShipped,
  refundPart,
} from '@krapao/shop/contract/staff-orders';
import { PIN } from '../cluster';
import type { Leg } from '../model/model';
import { buyersEarners, expectBonuses } from './bonuses';
import { finishPaying, legsOfPayer } from './paying';
import { askOnce, type Stage, type Stories, type Story } from './story';

const DELIVERY = 4_000;
const FREE_FROM = 80_000;

interface Order {
  id: number;
  line: { variantId: number; quantity: number };
  goods: number;
  total: number;
  /** Expects a refund that brings the refunded total to `satang`, and leaves `earning` of the goods. */
  expectRefund(satang: number, earning: number): void;
}

async function order(stage: Stage, source: Source, mixed: boolean, wait: boolean): Promise<Order> {
  const { ask, dice, member, model, bots } = stage;
  const line = { ...dice.oneOf(stage.goods), quantity: dice.between(1, 2) };
  const goods = line.unitSatang * line.quantity;
  const total = goods + (goods < FREE_FROM ? DELIVERY : 0);
  const points = source === 'points' ? total : mixed ? dice.between(1, 9_000) : 0;
  const choice: SourceChoice = { source, pointsSatang: mixed ? points : undefined };
  const bot = dice.oneOf([undefined, dice.oneOf(bots)]);
  const { orderId: id, paymentId } = await ask(member, placeOrder, {
    lines: [line],
    totalSatang: total,
    delivery: 'standard',
    botCode: bot?.code,
    shipAddressId: member.shipAddressId,
    choice,
    pinCode: PIN,
  });
  await finishPaying(stage, paymentId, choice, { wait });

  const paid = { source: `payment:${paymentId}` };
  model.expect({ ...paid, reason: 'purchase' }, legsOfPayer(member.id, choice, total));
  const promoter = bot?.ownerId === member.id ? undefined : bot?.ownerId;
  const takeBack = expectBonuses(model, [...buyersEarners(member), [promoter, 100]], goods);

  let refunded = 0;
  const pointsIn = (satang: number): number => Math.floor((points * satang) / total);
  function expectRefund(satang: number, earning: number): void {
    const inPoints = pointsIn(satang) - pointsIn(refunded);
    const money = satang - refunded - inPoints;
    const toBank = source === 'bank_card';
    model.expect({ ...paid, reason: 'refund' }, [
      [member.id, 'points', inPoints],
      [toBank ? 'refunds-owed' : member.id, 'baht', money],
    ]);
    const sent: Leg[] = [
      ['refunds-owed', 'baht', -money],
      ['provider-2c2p', 'baht', money],
    ];
    if (toBank) model.expect({ reason: 'refund_sent' }, sent);
    refunded = satang;
    takeBack(earning);
  }
  return { id, line, goods, total, expectRefund };
}

type Sequel = (stage: Stage, placed: Order) => Promise<void>;

const cancelled: Sequel = async ({ ask, member }, { id, total, expectRefund }) => {
  await ask(member, cancelOrder, { id });
  expectRefund(total, 0);
};

const partlyRefundedFirst: Sequel = async (stage, placed) => {
  const { id, goods, total } = placed;
  const amountSatang = stage.dice.between(1, 5_000);
  const refund = { id, amountSatang, reason: 'Goodwill', refundedSatang: 0 };
  if ((await stage.ask(stage.dice.oneOf(stage.staff), refundPart, refund)).awaitsApproval) return;
  placed.expectRefund(amountSatang, goods - Math.floor((goods * amountSatang) / total));
  await cancelled(stage, placed);
};

const returned: Sequel = async (stage, { id, line, goods, expectRefund }) => {
  const { ask, member } = stage;
  const staff = stage.dice.oneOf(stage.staff);
  await askOnce(stage, 'order_changed', staff, markPacked, { id });
  await askOnce(stage, 'order_changed', staff, markShipped, { id, carrier: 'Post', number: '1' });
  await askOnce(stage, 'order_changed', staff, markDelivered, { id });
  const request = { id, items: [line], reason: 'Broken' };
  await askOnce(stage, 'return_undecided', member, requestReturn, request);
  const returnId = (await ask(member, getOrder, { id })).returns[0]?.id ?? 0;
  const decision = { id, returnId, restock: true, amountSatang: goods, reason: 'Not delivery' };
  if (!(await ask(staff, approveReturn, decision)).awaitsApproval) expectRefund(goods, 0);
};

const buys =
  (source: Source, { mixed = false, then }: { mixed?: boolean; then?: Sequel } = {}): Story =>
  async (stage) => {
    const placed = await order(stage, source, mixed, then !== undefined);
    await then?.(stage, placed);
  };

export const shopOrders: Stories = {
  'order by card': [2, buys('card')],
  'order in points': [1, buys('points')],
  'order by PromptPay and points': [2, buys('promptpay', { mixed: true })],
  'order cancelled': [1, buys('promptpay', { mixed: true, then: cancelled })],
  'order by bank card, cancelled': [1, buys('bank_card', { then: cancelled })],
  'order refunded in parts': [1, buys('card', { mixed: true, then: partlyRefundedFirst })],
  'order returned': [1, buys('card', { mixed: true, then: returned })],
};
