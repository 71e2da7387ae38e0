import { describeAccess, statusOf, under } from '@krapao/http/testing/access';
import { afterAll, expect, test } from 'vitest';
import * as shop from '../contract';
import { ADDRESS, bootShop } from '../testing';

const server = await bootShop();
afterAll(() => server.stop());
const callers = await server.addCallers();
const owner = await server.addBuyer();
const stranger = await server.addBuyer();
const product = await server.addProduct(10_000, 100);

const party = { name: 'Some One', address: ADDRESS, label: '', isDefault: false };
const ship = { ...party, phone: '0812345678' };
const invoice = { ...party, taxId: '0505599000015', branch: '00000' };
const { id: invoiceAddressId } = await owner.call(shop.saveInvoiceAddress, invoice);

async function paidOrder(buyer) {
  const { orderId: id } = await server.order(buyer, [product], { choice: { source: 'card' } });
  await server.runJobs();
  const { documents } = await buyer.call(shop.getOrder, { id });
  return { id, number: documents[0].number };
}

// The catalogue is the operator's own.
const CATALOGUE = ['checkout/quote', ...under('product', 'list', 'detail')];

describeAccess('shop', server, {
  callers,
  open: [...CATALOGUE, 'product/storefront'],
  roles: [
    [/^shopConsole\/sales$|^staff\/approve\/shop\./, ['shop', 'finance']],
    [/^shopConsole\//, ['shop']],
  ],
  withoutIds: ['checkout/orders'],
  shared: CATALOGUE,
  trespasses: {
    async 'an order'() {
      const { id, number } = await paidOrder(owner);
      const items = [{ variantId: product.variantId, quantity: 1 }];
      const attempts = [
        ['checkout/order', { id }],
        ['checkout/documentLink', { id, number }],
        ['delivery/confirmReceipt', { id }],
        ['delivery/requestReturn', { id, items, reason: 'Broken' }],
        ['checkout/cancelOrder', { id }],
      ];
      return { owner, stranger, attempts };
    },
    async 'an address'() {
      const { shipAddressId } = owner;
      const cart = { lines: [{ variantId: product.variantId, quantity: 1 }], delivery: 'standard' };
      const order = { ...cart, ...(await server.call(shop.quoteCart, cart)) };
      const attempts = [
        ['checkout/placeOrder', { ...order, shipAddressId }],
        [
          'checkout/placeOrder',
          (sender) => ({ ...order, shipAddressId: sender.shipAddressId, invoiceAddressId }),
        ],
        ['delivery/saveShipAddress', { ...ship, id: shipAddressId }],
        ['delivery/saveInvoiceAddress', { ...invoice, id: invoiceAddressId }],
        ['delivery/removeAddress', { id: shipAddressId }],
      ];
      return { owner, stranger, attempts };
    },
  },
});

test('a link to one’s own order does not open another’s document', async () => {
  const { number } = await paidOrder(await server.addBuyer());
  const { id } = await paidOrder(stranger);
  const { path } = await stranger.call(shop.getDocumentLink, { id, number });
  expect(await statusOf(server, stranger, path)).toBe(410);
  expect(await statusOf(server, callers.staff.admin, path)).toBe(410);
});
