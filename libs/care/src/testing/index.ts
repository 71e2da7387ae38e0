import type { Tx } from '@krapao/db';
import type { Engine } from '@krapao/db/testing';
import { lockAccounts, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { approveOutflow, type Outflow, withdrawalReviewOf } from '@krapao/member/server';
import type { Source } from '@krapao/payments/contract';
import type { Order, Seller } from '@krapao/payments/server';
import { bootWithPayments, type Payer, type PaymentsTestServer } from '@krapao/payments/testing';
import { beginFaceCheck, FACE_FRAME, type FaceStanding, finishFaceCheck } from '../contract';
import { careModule } from '../server';
import type { CarePorts } from '../server/ports';

export { judgeMonth } from './judge-month';

const seller = { name: { th: 'ร้าน', en: 'Store' }, receiptRoute: () => '/home' as const };
const store: Seller = {
  ...seller,
  kind: 'store',
  category: 'store_payment',
  reason: testReason('sale'),
  sources: ['card', 'points'],
  paysInKind: true,
};
const topUp: Seller = {
  ...seller,
  kind: 'top-up',
  category: 'top_up',
  reason: testReason('top_up'),
  sources: ['points'],
};

/** Each way of paying stands in for another domain's, and gives its transaction's id. */
export interface CareServer extends PaymentsTestServer {
  /** With a card and points. */
  addPerson(
    card?: number,
    points?: number,
    overrides?: Parameters<PaymentsTestServer['addPayer']>[1],
  ): Promise<Payer>;
  transfer(
    from: Payer,
    to: Payer,
    amount: number,
    manner?: { purse?: 'card' | 'points'; requested?: boolean },
  ): Promise<string>;
  /** The store pays a fee of a tenth. */
  buy(from: Payer, owner: Payer, amount: number, source?: 'card' | 'points'): Promise<string>;
  convert(member: Payer, points: number): Promise<string>;
  /** Gives until when it would have to wait. */
  withdraw(member: Payer, amount: number): Promise<Date | null>;
  takeFaceCheck(member: Payer): Promise<FaceStanding>;
}

export async function bootCare(engine?: Engine, ports: CarePorts = {}): Promise<CareServer> {
  const forceRefund: CarePorts['forceRefund'] = async (tx, payments, paymentId, force) => {
    await payments.refund(tx, { paymentId, key: 'forced', force });
  };
  const server = await bootWithPayments({
    engine,
    modules: (platform, payments) => [
      { name: 'test-sellers', sellers: [store, topUp] },
      careModule(platform, payments, { forceRefund, ...ports }),
    ],
  });
  const { db, payments } = server;

  async function move(
    tx: Tx,
    outflow: Omit<Outflow, 'debits'>,
    from: number,
    to: number,
  ): Promise<string> {
    const [{ asset }] = await lockAccounts(tx, outflow.to.type === 'member' ? [from, to] : [from]);
    const amount = outflow.satang;
    const { clearance } = await approveOutflow(tx, {
      ...outflow,
      debits: [{ accountId: from, asset, amount }],
    });
    return (
      await post(tx, { reason: testReason(outflow.kind), clearance, moves: [{ from, to, amount }] })
    ).reference;
  }

  async function pay(
    by: Seller,
    { id: memberId }: Payer,
    payee: Order['payee'],
    amountSatang: number,
    source: Source,
  ): Promise<string> {
    const order = {
      memberId,
      payee,
      amountSatang,
      sellerRef: '1',
      description: by.name,
      refundDays: 7,
    };
    return (
      (await db.transaction((tx) => payments.open(tx, by, order, { source }))).transactionId ?? ''
    );
  }

  return {
    ...server,
    addPerson: (card = 0, points = 0, overrides) => server.addPayer({ card, points }, overrides),
    transfer: (from, to, satang, { purse = 'card', requested } = {}) =>
      db.transaction((tx) =>
        move(
          tx,
          {
            memberId: from.id,
            kind: 'transfer',
            satang,
            requested,
            to: { type: 'member', id: to.id },
          },
          from.accounts[purse] ?? 0,
          to.accounts[purse] ?? 0,
        ),
      ),
    buy: (from, owner, amount, source = 'card') =>
      pay(store, from, { memberId: owner.id, feeSatang: Math.floor(amount / 10) }, amount, source),
    convert: (member, points) => pay(topUp, member, { memberId: member.id }, points, 'points'),
    withdraw: ({ id: memberId, accounts: { card = 0 } }, satang) =>
      db.transaction(async (tx) => {
        await lockAccounts(tx, [card]);
        const until = await withdrawalReviewOf(tx, memberId, satang);
        const bank = await systemAccount(tx, 'baht', testAccount('bank'));
        await move(
          tx,
          { memberId, kind: 'withdrawal', satang, to: { type: 'bank_account', id: 'bank' } },
          card,
          bank,
        );
        return until;
      }),
    async takeFaceCheck(member) {
      const { checkId, turns } = await member.call(beginFaceCheck, {});
      const frames = await Promise.all(turns.map(() => server.upload(member, FACE_FRAME)));
      return (await member.call(finishFaceCheck, { checkId, frames: frames.map(({ id }) => id) }))
        .face;
    },
  };
}
