import type { Queryable } from '@krapao/db';
import { handle, handleOnce, type Handler } from '@krapao/http';
import { requireMember, verifyPin } from '@krapao/member/server';
import { maskMobile, parseMobile } from '@krapao/thai';
import { and, desc, eq, ne } from 'drizzle-orm';
import { getMobileOffer, type MobileOffer, type Network, NETWORKS } from '../../contract/billers';
import { billsErrors } from '../../contract/errors';
import { topUpMobile } from '../../contract/orders';
import { billersOnOffer, feeOf, findOnOffer } from '../catalogue/billers';
import type { Context } from '../context';
import { startOrder } from '../orders/follow-order';
import { costOf, openOrder, requireAvailable } from '../orders/open-order';
import { spendableSatang } from '../prepaid/account';
import { orders } from '../schema';

const RECENT_NUMBERS = 5;
const ORDERS_LOOKED_AT = 200;

/** Each with the network that last took it. A failed order may have named the wrong one. */
async function numbersOf(db: Queryable, memberId: string): Promise<MobileOffer['numbers']> {
  const own = parseMobile((await requireMember(db, memberId)).mobile);
  const latest = await db
    .select({ mobile: orders.account, billerId: orders.billerId })
    .from(orders)
    .where(and(eq(orders.memberId, memberId), eq(orders.kind, 'mobile'), ne(orders.status, 'fail')))
    .orderBy(desc(orders.position))
    .limit(ORDERS_LOOKED_AT);
  function networkOf(mobile: string): Network | null {
    const last = latest.find((order) => order.mobile === mobile);
    return NETWORKS.find((known) => known === last?.billerId) ?? null;
  }
  const others = [...new Set(latest.map(({ mobile }) => mobile))].filter(
    (mobile) => mobile !== own,
  );
  return [
    ...(own ? [{ mobile: maskMobile(own), isOwn: true, network: networkOf(own) }] : []),
    ...others
      .slice(0, RECENT_NUMBERS)
      .map((mobile) => ({ mobile, isOwn: false, network: networkOf(mobile) })),
  ];
}

async function requireMobile(db: Queryable, memberId: string, typed: string): Promise<string> {
  const { mobile: own } = await requireMember(db, memberId);
  const mobile = parseMobile(typed.replaceAll('-', '') === maskMobile(own) ? own : typed);
  if (!mobile) throw billsErrors.refusal('mobile_invalid');
  return mobile;
}

export function mobileCalls(context: Context): Handler[] {
  return [
    handle(getMobileOffer, async ({ db, caller }) => {
      const spendable = await spendableSatang(db, context.supplier);
      const onOffer = await billersOnOffer(db, 'mobile');
      const networks = NETWORKS.flatMap((network) => {
        const biller = onOffer.find(({ id }) => id === network);
        if (!biller) return [];
        const { name, amountsSatang: sold } = biller.product;
        const amountsSatang = sold.filter((amount) => costOf(biller, amount) <= spendable);
        return amountsSatang.length > 0
          ? { network, name, amountsSatang, feeSatang: feeOf(biller) }
          : [];
      });
      return { networks, numbers: await numbersOf(db, caller.memberId) };
    }),

    handleOnce(topUpMobile, {
      prepare: ({ db, caller, input }) =>
        verifyPin(db, context.keys, caller.memberId, input.pinCode),
      async commit(tx, { caller: { memberId }, input }) {
        const mobile = await requireMobile(tx, memberId, input.mobile);
        const biller = await findOnOffer(tx, 'mobile', input.network);
        if (!biller) throw billsErrors.refusal('bills_unavailable');
        if (!biller.product.amountsSatang.includes(input.amountSatang))
          throw billsErrors.refusal('amount_not_sold');
        await requireAvailable(tx, context, costOf(biller, input.amountSatang));

        const { id, status } = await openOrder(tx, context, {
          ...input,
          memberId,
          biller,
          references: [mobile],
        });
        await startOrder(tx, id);
        return { transactionId: id, status };
      },
    }),
  ];
}
