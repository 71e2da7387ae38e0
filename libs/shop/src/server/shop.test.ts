import { startSession } from '@krapao/member/server';
import { issuerSettings, vatIn } from '@krapao/payments/server';
import { urlPathOf } from '@krapao/protocol';
import { listApprovals } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { bangkokMonth, DAY_MS } from '@krapao/thai';
import { afterAll, describe, expect, test } from 'vitest';
import * as shop from '../contract';
import * as catalogue from '../contract/staff-catalogue';
import * as desk from '../contract/staff-orders';
import { ADDRESS, bootShop } from '../testing';
import { documents } from './schema';

const server = await bootShop();
afterAll(() => server.stop());

const { staff, db } = server;
const byCard = { choice: { source: 'card' } };
const names = async (input) =>
  (await server.call(shop.listProducts, input)).items.map(({ name }) => name.en);
const personalData = server.modules.find(({ name }) => name === 'shop').personalData;

async function sendCsv(body, save = true) {
  const response = await fetch(
    `${server.url}${urlPathOf(catalogue.PRODUCT_IMPORT.path)}?save=${save}`,
    {
      method: 'POST',
      headers: {
        authorization: `Bearer ${staff.token}`,
        'content-type': 'application/octet-stream',
      },
      body,
    },
  );
  return (await response.json()).data;
}

async function deliver(id) {
  await staff.call(desk.markShipped, { id, carrier: 'Flash', number: `TH${id}` });
  await staff.call(desk.markDelivered, { id });
}

describe('the catalogue', () => {
  test('an import has a dry run, groups variants, and reads its own export as unchanged', async () => {
    const csv = `รายการสินค้า\n\nรหัสสินค้า;รหัสสินค้าหลัก;ชื่อสินค้า;Name EN;หมวดหมู่;ตัวเลือก;ราคา;คงเหลือ
      c1;COFFEE;กาแฟอาราบิก้าคั่วกลาง;Roast coffee;อาหาร;เล็ก;฿๒๘๐;5
      c2;COFFEE;กาแฟอาราบิก้าคั่วกลาง;;;ใหญ่;1250,5;๒
      007;;น้ำผึ้งดอกลำไย;Longan honey;อาหาร;;240;9
      tea;;ชาข้าวหอม;=Rice tea;;;99;0`;
    expect(await sendCsv(csv, false)).toMatchObject({ added: 3, saved: false, problems: [] });
    expect(await names({})).toEqual([]);
    expect(await sendCsv(csv)).toMatchObject({ added: 3, saved: true });
    const [coffee] = (await staff.call(catalogue.listStock, { search: 'c2' })).items;
    expect(coffee.variants).toMatchObject([
      { sku: 'C1', priceSatang: 28_000, stock: 5 },
      { sku: 'C2', priceSatang: 125_050, stock: 2 },
    ]);
    const { path } = await staff.call(catalogue.getExportLink, {});
    const exported = await (await fetch(server.url + path)).arrayBuffer();
    expect(await sendCsv(exported)).toMatchObject({ added: 0, changed: 0, unchanged: 3 });
    await refused(
      staff.call(catalogue.deleteCategory, { id: coffee.categoryId }),
      'category_in_use',
    );
  });

  test('an import names each bad row, and then saves none', async () => {
    const rows = ['N1,,New,5', 'N1,,New,5', 'C1,OTHER,New,5', 'N2,,Free,0', 'N3,N1,Renamed,5'];
    const { problems, saved } = await sendCsv(['sku,product code,name,price', ...rows].join('\n'));
    expect(problems.map(({ row, cause }) => [row, cause.en])).toEqual([
      [3, 'This SKU is also in row 2.'],
      [4, 'This SKU belongs to product COFFEE.'],
      [5, expect.stringContaining('is not a price')],
      [6, 'This differs from row 2, which is the same product.'],
    ]);
    expect([saved, await names({ search: 'New' })]).toEqual([false, []]);
  });

  test.each([
    ['กาแฟคั่ว', ['Roast coffee']],
    ['คั่วกลางกาแฟ', ['Roast coffee']],
    ['กาเเฟ', ['Roast coffee']],
    ['นํ้า ผึ้ง', ['Longan honey']],
    ['ลำไ', ['Longan honey']],
    ['ชา', ['=Rice tea']],
    ['HONEY long', ['Longan honey']],
    ['๐๐๗', ['Longan honey']],
    ['ขาว', []],
    ['tea%"{', ['=Rice tea']],
  ])('searching for %s finds %j', async (search, found) => {
    expect(await names({ search })).toEqual(found);
  });

  test('pages neither repeat nor skip, however far apart the matches are', async () => {
    const rows = Array.from(
      { length: 900 },
      (_, n) => `B${n},${n % 36 ? 'Plain' : 'Rare'} ${n},${1 + (n % 7)}`,
    );
    await sendCsv(['sku,name,price', ...rows].join('\n'));
    for (const sort of shop.SORTS) {
      const first = await server.call(shop.listProducts, { search: 'rare', sort });
      const rest = await server.call(shop.listProducts, {
        search: 'rare',
        sort,
        cursor: first.nextCursor,
      });
      const all = [...first.items, ...rest.items];
      expect([all.length, new Set(all.map(({ id }) => id)).size, rest.nextCursor]).toEqual([
        25,
        25,
        null,
      ]);
      const prices = all.map(({ priceSatang }) => priceSatang);
      if (sort === 'price_low') expect(prices).toEqual(prices.toSorted());
    }
    await refused(server.call(shop.listProducts, { cursor: 'x' }), 'invalid_input');
  });

  test('an edit of the stock counts what was sold while the form was open', async () => {
    const product = await server.addProduct(10_000, 10);
    const form = await staff.call(catalogue.getStockedProduct, { id: product.id });
    await server.order(await server.addBuyer(), [{ ...product, quantity: 3 }], byCard);
    const variants = [{ ...form.variants[0], stock: 15, stockShown: 10 }];
    await staff.call(catalogue.saveProduct, { ...form, variants });
    expect(await server.stockOf(product)).toBe(12);
    await refused(server.addProduct(1, 1, { code: product.code }), 'code_taken');
    await refused(server.addProduct(1, 1, { variants }), 'sku_taken');
  });
});

test('a refund with no return is one person’s only within their day’s budget', async () => {
  const buyer = await server.addBuyer();
  const product = await server.addProduct(300_000, 1);
  const { orderId: id } = await server.order(buyer, [product], byCard);
  await deliver(id);
  const clerk = await addStaff(server, 'shop');
  const second = await addStaff(server, 'finance');
  const refund = (amountSatang, refundedSatang) =>
    clerk.call(desk.refundPart, { id, amountSatang, refundedSatang, reason: 'Dented' });
  const { card: before } = await buyer.balances();
  const refunded = async () => (await buyer.balances()).card - before;

  await refund(150_000, 0);
  await refund(100_000, 150_000);
  expect(await refunded()).toBe(150_000);
  expect((await second.call(listApprovals, {})).items[0].summary.en).toContain(
    '฿1,500.00 → ฿2,500.00',
  );
  await approveLatest(second);
  expect(await refunded()).toBe(250_000);
});

describe('an order', () => {
  test('is refused unless it is as shown, and then takes nothing', async () => {
    const warning = { th: 'ระวัง', en: 'Careful' };
    const product = await server.addProduct(79_999, 2, { warning });
    const buyer = await server.addBuyer();
    const order = (more, quantity = 1) =>
      server.order(buyer, [{ ...product, quantity }], {
        ...byCard,
        acceptedWarnings: [product.id],
        ...more,
      });
    await refused(order({ totalSatang: 79_999 }), 'price_changed');
    await refused(order({ acceptedWarnings: [] }), 'warning_not_accepted');
    await refused(order({}, 3), 'out_of_stock');
    await refused(order({ pinCode: '111112' }, 3), 'out_of_stock');
    await refused(
      order({ shipAddressId: (await server.addBuyer()).shipAddressId }),
      'address_not_found',
    );
    await refused(order({ pinCode: undefined }), 'pin_required');
    await server.set(issuerSettings.sellerBranch, '');
    await refused(order(), 'shop_closed');
    await server.set(issuerSettings.sellerBranch, '0');
    expect([await server.stockOf(product), (await buyer.balances()).card]).toEqual([2, 500_000]);

    const { paymentId } = await order({ botCode: 'BOT1' }, 2);
    expect(await server.payments.read(db, paymentId)).toMatchObject({
      amountSatang: 159_998,
      affiliateCode: 'BOT1',
    });
  });

  test('holds stock unpaid at most three times a member', async () => {
    const product = await server.addProduct(1000, 9);
    const buyer = await server.addBuyer();
    const placed = await Promise.all([1, 2, 3].map(() => server.order(buyer, [product])));
    await refused(server.order(buyer, [product]), 'too_many_unpaid');
    for (const { orderId } of placed) await buyer.call(shop.cancelOrder, { id: orderId });
    expect(await server.stockOf(product)).toBe(9);
  });

  test('is nobody else’s to see or change', async () => {
    const owner = await server.addBuyer();
    const other = await server.addBuyer();
    const product = await server.addProduct(1000, 9);
    const { orderId: id } = await server.order(owner, [product], byCard);
    const input = {
      id,
      number: 'x',
      reason: 'x',
      items: [{ variantId: product.variantId, quantity: 1 }],
    };
    for (const call of [
      shop.getOrder,
      shop.getDocumentLink,
      shop.cancelOrder,
      shop.confirmReceipt,
      shop.requestReturn,
    ])
      await refused(other.call(call, input), 'order_not_found');
    const [address] = (await owner.call(shop.listAddresses, {})).ship;
    await refused(other.call(shop.saveShipAddress, address), 'address_not_found');
    await refused(other.call(shop.removeAddress, address), 'address_not_found');
    expect((await other.call(shop.listOrders, {})).items).toEqual([]);
    await refused((await addStaff(server, 'support')).call(desk.inspectOrder, { id }), 'forbidden');
    await staff.call(desk.markPacked, { id });
    await refused(owner.call(shop.cancelOrder, { id }), 'order_moved_on');
    await staff.call(desk.callOffOrder, { id, reason: 'Damaged' });
    expect([await server.stockOf(product), (await owner.balances()).card]).toEqual([9, 500_000]);
  });

  test('returned in parts, gives back each source, the stock and the VAT exactly', async () => {
    const product = await server.addProduct(3333, 5);
    const buyer = await server.addBuyer();
    const company = {
      name: 'บริษัท ลูกค้า จำกัด',
      taxId: '๐๑๐๕๕๙๙๐๐๐๐๑๙',
      branch: 'สาขาที่ 7',
      address: ADDRESS,
    };
    const invoice = await buyer.call(shop.saveInvoiceAddress, {
      ...company,
      label: '',
      isDefault: false,
    });
    const { orderId: id, paymentId } = await server.order(buyer, [{ ...product, quantity: 3 }], {
      choice: { source: 'card', pointsSatang: 5000 },
      invoiceAddressId: invoice.id,
    });
    const ask = (quantity) =>
      buyer.call(shop.requestReturn, {
        id,
        reason: 'Small',
        items: [{ variantId: product.variantId, quantity }],
      });
    await refused(ask(1), 'order_moved_on');
    await deliver(id);
    await refused(ask(4), 'return_too_many');
    await refused(
      staff.call(desk.refundPart, { id, amountSatang: 14_000, reason: 'x', refundedSatang: 0 }),
      'refund_over_total',
    );
    for (const quantity of [1, 2]) {
      await ask(quantity);
      await refused(ask(1), 'return_undecided');
      const returnId = (await buyer.call(shop.getOrder, { id })).returns.at(-1).id;
      await staff.call(desk.approveReturn, { id, returnId, restock: quantity === 2 });
      await refused(
        staff.call(desk.approveReturn, { id, returnId, restock: true }),
        'order_changed',
      );
    }

    expect(await buyer.balances()).toEqual({ card: 500_000, points: 500_000 });
    expect(await server.stockOf(product)).toBe(4);
    expect(await server.payments.read(db, paymentId)).toMatchObject({
      bonusSatang: 9999,
      refundedBonusSatang: 9999,
      final: true,
    });
    const issued = (await db.select().from(documents)).filter(({ orderId }) => orderId === id);
    expect(issued.map(({ totalSatang, vatSatang }) => [totalSatang, vatSatang])).toEqual([
      [13_999, 916],
      [3333, 218],
      [10_666, 698],
    ]);
    const { path } = await buyer.call(shop.getDocumentLink, { id, number: issued[2].number });
    expect(await (await fetch(server.url + path)).text()).toMatch(/^%PDF/);
    expect((await staff.call(desk.searchOrders, { search: issued[0].number })).items).toMatchObject(
      [{ id, status: 'returned' }],
    );
    expect((await buyer.call(shop.listAddresses, {})).invoice).toMatchObject([
      { taxId: '0105599000019', branch: '00007', isDefault: true },
    ]);
  });

  test('counts in the day’s sales', async () => {
    const today = async () =>
      (await staff.call(desk.getSales, { month: bangkokMonth(db.now()) })).at(-1);
    const before = await today();
    const { orderId: id } = await server.order(
      await server.addBuyer(),
      [await server.addProduct(107_000, 1)],
      byCard,
    );
    await staff.call(desk.refundPart, {
      id,
      amountSatang: 10_700,
      reason: 'Late',
      refundedSatang: 0,
    });
    expect(await today()).toEqual({
      day: before.day,
      orders: before.orders + 1,
      salesSatang: before.salesSatang + 107_000,
      refundsSatang: before.refundsSatang + 10_700,
      vatSatang: before.vatSatang + 6300,
    });
    expect([vatIn(100, 700), vatIn(7, 700), vatIn(8, 700)]).toEqual([7, 0, 1]);
  });

  test('stays refundable and blocks deletion while a return is undecided, and no longer', async () => {
    const product = await server.addProduct(5000, 5);
    const buyer = await server.addBuyer();
    const { orderId: id, paymentId } = await server.order(buyer, [product], byCard);
    const asked = { id, reason: 'Broken', items: [{ variantId: product.variantId, quantity: 1 }] };
    const state = async () => [
      (await server.payments.read(db, paymentId)).final,
      (await personalData.blockers(db, buyer.id)).length,
    ];
    const later = async (days) => {
      server.clock.advance(days * DAY_MS);
      await server.runSchedule('shop.deliver-overdue');
      await server.sweepPayments();
      return { token: await startSession(db, buyer.id) };
    };
    await staff.call(desk.markShipped, { id, carrier: 'Flash', number: 'TH 0123 4567' });
    for (const search of ['th01234567', 'TH 0123 4567', 'TH-012-34567'])
      expect((await staff.call(desk.searchOrders, { search })).items).toMatchObject([{ id }]);
    await server.call(shop.requestReturn, asked, await later(14));
    const session = await later(8);
    expect(await state()).toEqual([false, 1]);

    const manager = await addStaff(server, 'shop');
    const returnId = (await manager.call(desk.inspectOrder, { id })).returns[0].id;
    await manager.call(desk.rejectReturn, { id, returnId, reason: 'Used' });
    expect(await state()).toEqual([true, 0]);
    await refused(server.call(shop.requestReturn, asked, session), 'return_closed');
    await db.transaction((tx) => personalData.erase(tx, buyer.id));
    expect(JSON.stringify(await personalData.export(db, buyer.id))).not.toMatch(/สมใจ|Broken/);
  });
});
