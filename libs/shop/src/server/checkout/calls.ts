import { handle, handleOnce, type Handler } from '@krapao/http';
import { placeOrder, quoteCart } from '../../contract';
import { refuseSoldOut } from '../catalogue/stock';
import type { Context } from '../context';
import { checkOut } from './place-order';
import { priceCart, withDiscount } from './price-cart';

export function checkoutCalls(context: Context): Handler[] {
  return [
    handle(quoteCart, async ({ db, caller, input }) => {
      const cart = await priceCart(db, input);
      const quoted = await context.coupons.quote(
        db,
        caller?.memberId ?? null,
        cart,
        input.couponCode,
      );
      return { ...(quoted.coupon ? withDiscount(cart, quoted.coupon) : cart), ...quoted };
    }),
    handleOnce(placeOrder, {
      contendsFor: ({ lines }) => lines.map(({ variantId }) => `variant:${variantId}`),
      async prepare({ db, caller, input: { choice, pinCode, lines, couponCode } }) {
        await refuseSoldOut(db, lines);

        if (couponCode) await context.coupons.vet(db, caller.memberId, couponCode);
        if (choice) await context.payments.verifyChoice(db, caller.memberId, { choice, pinCode });
      },
      commit: (tx, { caller, input }) => checkOut(tx, context, caller.memberId, input),
    }),
  ];
}
