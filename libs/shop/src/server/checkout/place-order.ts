import { onlyRow, type Tx } from '@krapao/db';
import { lockMember, requireActive } from '@krapao/member/server';
import type { PaymentStep } from '@krapao/payments/contract';
import type { Payment } from '@krapao/payments/server';
import { and, eq } from 'drizzle-orm';
import { type OrderForm, type Recipient, shopErrors } from '../../contract';
import { readAddressBook } from '../addresses/address-book';
import { lockProducts, reserveStock } from '../catalogue/stock';
import type { Context } from '../context';
import { type Buyer, orders } from '../schema';
import { seal } from '../sealing';
import { isShopOpen } from '../settings';
import { t } from '../texts';
import { priceCart, type PricedCart, withDiscount } from './price-cart';
import { shopSeller } from './seller';

/** Each holds stock without paying for it. */
const MAX_UNPAID = 3;

async function partiesOf(
  tx: Tx,
  { keys }: Context,
  memberId: string,
  form: OrderForm,
): Promise<{ shipTo: Recipient; sealedBuyer: string }> {
  const book = await readAddressBook(tx, keys, memberId);
  const ship = book.ship.find(({ id }) => id === form.shipAddressId);
  const invoice = book.invoice.find(({ id }) => id === form.invoiceAddressId);
  if (!ship || (form.invoiceAddressId && !invoice)) throw shopErrors.refusal('address_not_found');
  const { name, address } = invoice ?? ship;
  const buyer: Buyer = { name, address, taxId: invoice?.taxId, branch: invoice?.branch };
  return {
    shipTo: { name: ship.name, phone: ship.phone, address: ship.address },
    sealedBuyer: seal(keys, buyer),
  };
}

function requireAsShown({ lines }: PricedCart, form: OrderForm): void {
  if (lines.length < form.lines.length) throw shopErrors.refusal('product_not_found');
  if (lines.some(({ stock, quantity }) => stock < quantity))
    throw shopErrors.refusal('out_of_stock');
  const repriced = lines.some(
    ({ unitSatang }, index) => unitSatang !== form.lines[index]?.unitSatang,
  );
  if (repriced) throw shopErrors.refusal('price_changed');
  if (
    lines.some(({ warning, productId }) => warning && !form.acceptedWarnings?.includes(productId))
  )
    throw shopErrors.refusal('warning_not_accepted');
}

interface Placing {
  memberId: string;
  form: OrderForm;
  parties: Awaited<ReturnType<typeof partiesOf>>;
}

async function openOrder(
  tx: Tx,
  { payments, coupons, demo }: Context,
  { memberId, form, parties }: Placing,
  cart: PricedCart,
  couponCode?: string,
): Promise<Payment> {
  const { goodsSatang, discountSatang, deliverySatang, totalSatang, vatBasisPoints } = cart;
  if (totalSatang !== form.totalSatang) throw shopErrors.refusal('price_changed');
  const { id } = onlyRow(
    await tx
      .insert(orders)
      .values({
        ...parties,
        memberId,
        goodsSatang,
        discountSatang,
        couponCode,
        deliverySatang,
        totalSatang,
        vatBasisPoints,
        lines: cart.lines.map((line) => ({
          variantId: line.variantId,
          productId: line.productId,
          sku: line.sku,
          name: line.name,
          pictureId: line.pictureId,
          quantity: line.quantity,
          unitSatang: line.unitSatang,
          discountSatang: line.discountSatang,
          returned: 0,
        })),
        delivery: form.delivery,
        status: 'waiting',
        timeline: [{ status: 'waiting', at: tx.now().toISOString() }],
        placedAt: tx.now(),
      })
      .returning({ id: orders.id }),
  );

  const sale = {
    memberId,
    sellerRef: String(id),
    amountSatang: totalSatang,
    bonusSatang: goodsSatang - discountSatang,
    description: t('order', { id }),
    affiliateCode: form.botCode || undefined,
  };
  const payment = await payments.open(tx, shopSeller(coupons), sale, form.choice, { demo });
  await tx.update(orders).set({ paymentId: payment.id }).where(eq(orders.id, id));
  return payment;
}

export async function checkOut(
  tx: Tx,
  context: Context,
  memberId: string,
  form: OrderForm,
): Promise<PaymentStep & { orderId: number }> {
  if (!(await isShopOpen(tx))) throw shopErrors.refusal('shop_closed');
  const placing = { memberId, form, parties: await partiesOf(tx, context, memberId, form) };

  // Priced again under the lock, since staff or another buyer may have come first.
  await lockProducts(
    tx,
    (await priceCart(tx, form)).lines.map(({ productId }) => productId),
  );
  const cart = await priceCart(tx, form);
  requireAsShown(cart, form);
  if (!(await reserveStock(tx, cart.lines))) throw shopErrors.refusal('out_of_stock');

  const payment = form.couponCode
    ? await context.coupons.use(tx, { memberId, code: form.couponCode, basket: cart }, (discount) =>
        openOrder(tx, context, placing, withDiscount(cart, discount), discount.code),
      )
    : await openOrder(tx, context, placing, cart);

  if (payment.status === 'waiting') {
    // Last, since the member's row comes after the ledger accounts. It also holds off a deletion.
    requireActive(await lockMember(tx, memberId));
    const unpaid = and(eq(orders.memberId, memberId), eq(orders.status, 'waiting'));
    if ((await tx.$count(orders, unpaid)) > MAX_UNPAID)
      throw shopErrors.refusal('too_many_unpaid', { max: MAX_UNPAID });
  }
  return { ...context.payments.stepOf(payment), orderId: Number(payment.sellerRef) };
}
