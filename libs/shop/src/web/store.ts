import { defineDraft, defineStore } from '@krapao/api-client';
import type { PaymentStep } from '@krapao/payments/contract';
import type { Delivery } from '../contract';
import { MAX_CART_LINES, MAX_QUANTITY } from '../contract/fields';

export interface CartLine {
  variantId: number;
  quantity: number;
  /** Its price when it was put in, so that a change can be pointed out. */
  seenSatang: number;
}

interface Cart {
  lines: CartLine[];
  delivery: Delivery;
  acceptedWarnings: number[];
  wantsInvoice: boolean;
  /** The chosen addresses. Without one, the member's default. */
  ship?: number;
  invoice?: number;
  botCode?: string;
  couponCode?: string;
}

export const EMPTY_CART: Cart = {
  lines: [],
  delivery: 'standard',
  acceptedWarnings: [],
  wantsInvoice: false,
};

/** It outlasts a reload and logging in. */
export const useCart = defineStore<Cart>(EMPTY_CART, { persistAs: 'shop.cart' });

/** Holds only the idempotency key of the order being placed: its content is the cart. */
export const useOrderDraft = defineDraft<true, PaymentStep & { orderId: number }>('shop.order');

/** False where the cart is full. */
export function addToCart(line: CartLine): boolean {
  const { lines } = useCart.getState();
  const had = lines.find(({ variantId }) => variantId === line.variantId);
  if (!had && lines.length >= MAX_CART_LINES) return false;
  const added = { ...line, quantity: Math.min(MAX_QUANTITY, line.quantity + (had?.quantity ?? 0)) };
  useCart.setState({
    lines: had ? lines.map((one) => (one === had ? added : one)) : [...lines, added],
  });
  return true;
}

export function setQuantity(variantId: number, quantity: number): void {
  useCart.setState(({ lines }) => ({
    lines: lines
      .map((line) => (line.variantId === variantId ? { ...line, quantity } : line))
      .filter((line) => line.quantity > 0),
  }));
}
