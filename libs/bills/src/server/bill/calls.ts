import { lockName } from '@krapao/db';
import { handle, handleOnce, type Handler } from '@krapao/http';
import { verifyPin } from '@krapao/member/server';
import { payBill, quoteBill } from '../../contract';
import { listBillers } from '../../contract/billers';
import { billsErrors } from '../../contract/errors';
import { billersOnOffer, viewBiller } from '../catalogue/billers';
import type { Context } from '../context';
import { startOrder } from '../orders/follow-order';
import { costOf, openOrder, requireAvailable } from '../orders/open-order';
import { spendableSatang } from '../prepaid/account';
import { findPaidBefore } from './paid-before';
import { readBill } from './read-bill';

export function billCalls(context: Context): Handler[] {
  return [
    handle(listBillers, async ({ db }) => {
      const spendable = await spendableSatang(db, context.supplier);
      const onOffer = await billersOnOffer(db, 'bill');
      const isAvailable = onOffer.some(
        (biller) => costOf(biller, biller.product.minSatang || 1) <= spendable,
      );
      return { isAvailable, billers: onOffer.map(viewBiller) };
    }),

    handle(quoteBill, async ({ db, caller, input }) => {
      // First, or a server with no catalogue would call every biller unknown.
      if (!context.supplier.url) throw billsErrors.refusal('bills_unavailable');
      const bill = await readBill(db, input);
      const { biller, references, amountSatang } = bill;
      await requireAvailable(db, context, costOf(biller, amountSatang ?? 1));
      const paid = await findPaidBefore(db, caller.memberId, bill);
      const paidBefore = paid
        ? { at: paid.createdAt.toISOString(), amountSatang: paid.amountSatang }
        : null;
      return { biller: viewBiller(biller), references, amountSatang, paidBefore };
    }),

    handleOnce(payBill, {
      prepare: ({ db, caller, input }) =>
        verifyPin(db, context.keys, caller.memberId, input.pinCode),
      async commit(tx, { caller: { memberId }, input }) {
        const { amountSatang, choice, feeSatang } = input;
        const bill = await readBill(tx, input);
        await requireAvailable(tx, context, costOf(bill.biller, amountSatang));
        // Two people may pay one bill at the same moment, and the second must see the first.
        await lockName(tx, `bill ${bill.biller.id} ${bill.references[0]}`);
        if (!input.paysAgain && (await findPaidBefore(tx, memberId, bill)))
          throw billsErrors.refusal('bill_already_paid');

        const { id, status } = await openOrder(tx, context, {
          ...bill,
          memberId,
          amountSatang,
          choice,
          feeSatang,
        });
        await startOrder(tx, id);
        return { transactionId: id, status };
      },
    }),
  ];
}
