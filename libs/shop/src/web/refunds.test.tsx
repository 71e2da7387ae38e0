// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { listReturns, settleReturn } from '@krapao/payments/contract/finance';
import { paymentsDomain } from '@krapao/payments/web';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { refused } from '@krapao/testing/refusals';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { shopDomain } from '.';
import { shopConsole } from '../console';
import { cancelOrder, getOrder, requestReturn } from '../contract';
import { saveShipAddress } from '../contract/addresses';
import * as staffCalls from '../contract/staff-orders';
import { ADDRESS, bootShop } from '../testing';

const server = await bootShop();
afterAll(() => server.stop());
const { staff } = server;

const openOrder = (id, as) =>
  openApp(`/purchase_history_detail?id=${id}`, {
    server,
    domains: [shopDomain, paymentsDomain],
    as,
  });

async function addBuyer(funds) {
  const payer = await server.addPayer(funds, { language: 'en' });
  const address = {
    name: 'สมใจ ใจดี',
    phone: '02 123 4567',
    address: ADDRESS,
    label: '',
    isDefault: true,
  };
  return { ...payer, shipAddressId: (await payer.call(saveShipAddress, address)).id };
}

async function buy(buyer, product, choice = { source: 'card' }) {
  const { paymentId } = await server.order(buyer, [product], { choice });
  if (choice.source === 'promptpay') await server.payOutside(buyer, paymentId);
  return Number((await server.payments.read(server.db, paymentId)).sellerRef);
}

/** Opens a step's dialog in the console. */
async function beginStep(id, name) {
  const { user } = await openConsole(`/orders/${id}`, {
    server,
    domains: [shopConsole],
    as: staff,
  });
  await user.click(await button(name));
  const dialog = within(await screen.findByRole('dialog'));
  return { user, dialog, submit: () => user.click(dialog.getByRole('button', { name })) };
}
const closes = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

test('a refund that waits for finance is pending, with its split and reason, until it is sent', async () => {
  const buyer = await addBuyer({ points: 10_000 });
  const id = await buy(buyer, await server.addProduct(90_900, 1), {
    source: 'promptpay',
    pointsSatang: 900,
  });
  await buyer.call(cancelOrder, { id });
  expect((await server.lineMessagesOf(buyer.lineUserId))[0]).toMatch(
    /^Refund of ฿909.00 is pending.*9.00 points are back.*฿900.00: Our staff.*Reason: Order cancelled/s,
  );
  await openOrder(id, buyer);
  await sees(/Our staff will contact you to send back ฿900.00/);
  await sees('9.00 points are back.');
  await sees('Reason: Order cancelled: The buyer asked to cancel');
  expect(document.body).toHaveTextContent('Refunded฿9.00Refund pending฿900.00');

  const finance = await addStaff(server, 'finance');
  const [{ id: returnId }] = (await finance.call(listReturns, {})).items;
  await finance.call(settleReturn, { returnId, way: 'by_hand', proof: 'KB-1' });
  await approveLatest(await addStaff(server, 'finance'));
  await openOrder(id, buyer);
  await sees('We have sent ฿900.00 back to you.');
  expect(document.body).toHaveTextContent('Refunded฿909.00');
  expect(document.body).not.toHaveTextContent('pending');
});

test('a return for less needs a reason, reads as partial, and can be corrected', async () => {
  const buyer = await addBuyer({ card: 23_950 });
  const product = await server.addProduct(19_950, 1);
  const id = await buy(buyer, product);
  await staff.call(staffCalls.markShipped, { id, carrier: 'Post', number: '1' });
  await staff.call(staffCalls.markDelivered, { id });
  await buyer.call(requestReturn, {
    id,
    items: [{ variantId: product.variantId, quantity: 1 }],
    reason: 'Too small',
  });
  expect((await server.lineMessagesOf(buyer.lineUserId))[0]).toContain('1 ถนนสีลม');
  await openOrder(id, buyer);
  await sees(/Please send the items to บริษัท ทดสอบ จำกัด 1 ถนนสีลม/);

  const returnId = (await buyer.call(getOrder, { id })).returns[0].id;
  await refused(
    staff.call(staffCalls.approveReturn, { id, returnId, restock: false, amountSatang: 5000 }),
    'reason_required',
  );
  const { user, dialog, submit } = await beginStep(id, 'Approve return');
  await user.clear(dialog.getByLabelText('Amount to refund (baht)'));
  await user.paste('50');
  await submit();
  await sees('Say why you refund less than ฿239.50.');
  await user.type(dialog.getByLabelText('Reason'), 'Torn');
  await submit();
  await closes();
  expect(await server.lineMessagesOf(buyer.lineUserId)).toContainEqual(
    expect.stringContaining('partly approved, for ฿50.00 of ฿239.50: Torn'),
  );
  await openOrder(id, buyer);
  await sees('This order has been partly refunded.');
  await sees('The shop approved ฿50.00 of ฿239.50.');

  const correction = await beginStep(id, 'Correct the refund');
  expect(correction.dialog.getByLabelText('Amount to refund (baht)')).toHaveValue('189.50');
  await correction.user.type(correction.dialog.getByLabelText('Reason'), 'Our mistake');
  await correction.submit();
  await closes();
  await openOrder(id, buyer);
  await sees('This order has been refunded.');
  await sees('Return approved');
  expect((await buyer.balances()).card).toBe(23_950);
  expect(
    (await buyer.call(getOrder, { id })).timeline.filter(({ status }) => status === 'returned'),
  ).toHaveLength(1);
});

test.each([
  ['leaves what was withheld from the first', undefined, 19_000, [5000, 0]],
  ['makes up the first with what it pays above its worth', 16_000, 21_000, [3000, 0]],
])('the last return %s', async (_name, amountSatang, refundedSatang, shortfalls) => {
  const buyer = await addBuyer({ card: 24_000 });
  const products = [await server.addProduct(10_000, 1), await server.addProduct(10_000, 1)];
  const { paymentId } = await server.order(buyer, products, { choice: { source: 'card' } });
  const id = Number((await server.payments.read(server.db, paymentId)).sellerRef);
  await staff.call(staffCalls.markShipped, { id, carrier: 'Post', number: '1' });
  await staff.call(staffCalls.markDelivered, { id });

  async function giveBack({ variantId }, approval) {
    await buyer.call(requestReturn, { id, items: [{ variantId, quantity: 1 }], reason: 'Small' });
    const returnId = (await buyer.call(getOrder, { id })).returns.at(-1).id;
    await staff.call(staffCalls.approveReturn, { id, returnId, restock: false, ...approval });
  }
  await giveBack(products[0], { amountSatang: 5000, reason: 'Torn' });
  await giveBack(products[1], { amountSatang });

  const order = await buyer.call(getOrder, { id });
  expect(order.refundedSatang).toBe(refundedSatang);
  expect(order.returns.map(({ shortSatang }) => shortSatang)).toEqual(shortfalls);
  expect((await buyer.balances()).card).toBe(refundedSatang);
});

test.each([
  [{ reason: 'Out of stock' }, 0],
  [{ reason: 'ขออภัย สินค้าหมด' }, 0],
  [{ reason: 'Wrong address' }, 1],
  [{ reason: 'Broken on the shelf', restock: false }, 0],
  [{ reason: 'Its pair is out of stock', restock: true }, 1],
])('cancelling with %o leaves a stock of %i', async (input, stock) => {
  const product = await server.addProduct(1000, 1);
  const id = await buy(await server.addBuyer(), product);
  await staff.call(staffCalls.callOffOrder, { id, ...input });
  expect(await server.stockOf(product)).toBe(stock);
});

test('the dialog stops restocking as its reason says that there is none', async () => {
  const product = await server.addProduct(1000, 1);
  const { user, dialog, submit } = await beginStep(
    await buy(await server.addBuyer(), product),
    'Cancel and refund',
  );
  expect(dialog.getByRole('checkbox')).toBeChecked();
  await user.type(dialog.getByLabelText('Reason'), 'Out of stock');
  expect(dialog.getByRole('checkbox')).not.toBeChecked();
  await submit();
  await closes();
  expect(await server.stockOf(product)).toBe(0);
});
