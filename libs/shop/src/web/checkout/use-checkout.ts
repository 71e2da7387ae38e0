import { request, useCall, useHasSession } from '@krapao/api-client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { listAddresses, type AddressBook } from '../../contract/addresses';
import { quoteCart, type OrderForm, type Quote } from '../../contract/checkout';
import { useCart } from '../store';

/** The cart at today's prices. The last quote stays on screen while a quantity is changing. */
export function useQuote(): UseQueryResult<Quote> {
  const { lines, delivery } = useCart();
  const input = {
    lines: lines.map(({ variantId, quantity }) => ({ variantId, quantity })),
    delivery,
  };
  return useQuery({
    queryKey: [quoteCart.path, input],
    queryFn: () => request(quoteCart, input, { background: true }),
    placeholderData: keepPreviousData,
    enabled: lines.length > 0,
    staleTime: 0,
  });
}

export interface Checkout {
  quote: UseQueryResult<Quote>;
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
