import { request, useCall, useHasSession } from '@krapao/api-client';
import { type CallInput, Refusal } from '@krapao/protocol';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type AddressBook, listAddresses } from '../../contract/addresses';
import { type OrderForm, type Quote, quoteCart } from '../../contract/checkout';
import { useCart } from '../store';

type CartQuote = Quote & { couponRefusal?: unknown };

export function inputOf({
  lines,
  delivery,
  couponCode,
}: ReturnType<typeof useCart.getState>): CallInput<typeof quoteCart> {
  return {
    lines: lines.map(({ variantId, quantity }) => ({ variantId, quantity })),
    delivery,
    couponCode,
  };
}

/** A coupon that no longer applies, as when the cart has shrunk, must not hide the cart. */
async function fetchQuote(input: CallInput<typeof quoteCart>): Promise<CartQuote> {
  try {
    return await request(quoteCart, input, { background: true });
  } catch (couponRefusal) {
    if (!input.couponCode || !(couponRefusal instanceof Refusal)) throw couponRefusal;
    return { ...(await fetchQuote({ ...input, couponCode: undefined })), couponRefusal };
  }
}

/** The cart at today's prices. The last quote stays on screen while a quantity is changing. */
export function useQuote(): UseQueryResult<CartQuote> {
  const input = inputOf(useCart());
  return useQuery({
    queryKey: [quoteCart.path, input],
    queryFn: () => fetchQuote(input),
    placeholderData: keepPreviousData,
    enabled: input.lines.length > 0,
    staleTime: 0,
  });
}

export interface Checkout {
  quote: UseQueryResult<CartQuote>;
  book: UseQueryResult<AddressBook>;
  ship?: AddressBook['ship'][number];
  invoice?: AddressBook['invoice'][number];
  /** What the member must see to first. */
  lacks?: 'stock' | 'login' | 'ship' | 'invoice' | 'warnings';
  /** The order as shown, once nothing is lacking. */
  form?: OrderForm;
}

export function useCheckout(): Checkout {
  const cart = useCart();
  const loggedIn = useHasSession();
  const quote = useQuote();
  const book = useCall(listAddresses, {}, { enabled: loggedIn });
  const chosen = <Entry extends { id: number }>(
    entries: Entry[] = [],
    id?: number,
  ): Entry | undefined => entries.find((entry) => entry.id === id) ?? entries[0];
  const ship = chosen(book.data?.ship, cart.ship);
  const invoice = cart.wantsInvoice ? chosen(book.data?.invoice, cart.invoice) : undefined;
  const state = { quote, book, ship, invoice };

  if (!quote.data) return state;
  const { lines, totalSatang } = quote.data;
  const { delivery, acceptedWarnings, botCode } = cart;
  if (lines.some(({ stock, quantity }) => stock < quantity)) return { ...state, lacks: 'stock' };
  if (!loggedIn) return { ...state, lacks: 'login' };
  if (!book.data) return state;
  if (!ship) return { ...state, lacks: 'ship' };
  if (cart.wantsInvoice && !invoice) return { ...state, lacks: 'invoice' };
  if (lines.some(({ warning, productId }) => warning && !acceptedWarnings.includes(productId)))
    return { ...state, lacks: 'warnings' };
  if (quote.isPlaceholderData) return state;

  const form = {
    totalSatang,
    delivery,
    botCode,
    couponCode: quote.data.coupon?.code,
    shipAddressId: ship.id,
    invoiceAddressId: invoice?.id,
    lines: lines.map(({ variantId, quantity, unitSatang }) => ({
      variantId,
      quantity,
      unitSatang,
    })),
    acceptedWarnings: lines.filter(({ warning }) => warning).map(({ productId }) => productId),
  };
  return { ...state, form };
}
