import { handle, handleOnce, type Handler } from '@krapao/http';
import { placeOrder, quoteCart } from '../../contract';
import { refuseSoldOut } from '../catalogue/stock';
import type { Context } from '../context';
import { checkOut } from './place-order';
import { priceCart } from './price-cart';

export function checkoutCalls(context: Context): Handler[] {
  return [
    handle(quoteCart, ({ db, input }) => priceCart(db, input)),
    handleOnce(placeOrder, {
      contendsFor: ({ lines }) => lines.map(({ variantId }) => `variant:${variantId}`),
      async prepare({ db, caller, input: { choice, pinCode, lines } }) {
        await refuseSoldOut(db, lines);
        if (choice) await context.payments.verifyChoice(db, caller.memberId, { choice, pinCode });
      },
      commit: (tx, { caller, input }) => checkOut(tx, context, caller.memberId, input),
    }),
  ];
}
