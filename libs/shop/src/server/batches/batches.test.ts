import { urlPathOf } from '@krapao/protocol';
import { listAlerts, listWaitingWork, searchEverything } from '@krapao/staff/contract';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import { cancelOrder, listProducts } from '../../contract';
import {
  getStockedProduct,
  listStock,
  matchPictures,
  saveProduct,
} from '../../contract/staff-catalogue';
import { getBatchLink, inspectOrder, packMany, TRACKING_IMPORT } from '../../contract/staff-orders';
import { bootShop } from '../../testing';

const server = await bootShop();
afterAll(() => server.stop());
const { staff } = server;
const buyer = await server.addBuyer();

async function send(body, query = 'save=true') {
  const url = `${server.url}${urlPathOf(TRACKING_IMPORT.path)}?${query}`;
  const headers = { authorization: `Bearer ${staff.token}` };
  return (await (await fetch(url, { method: 'POST', headers, body })).json()).data;
}

const order = async (product, quantity = 1) =>
  (await server.order(buyer, [{ ...product, quantity }], { choice: { source: 'card' } })).orderId;

test('the carrier’s file comes back with numbers: a cancelled order is skipped, and nobody is told twice', async () => {
  const product = await server.addProduct(1000, 50);
  const ids = [await order(product), await order(product, 2), await order(product)];
  const [first, , cancelled] = ids;
  const { path } = await staff.call(getBatchLink, { ids, file: 'carrier' });
  const exported = await (await fetch(server.url + path)).text();
  expect(exported).toContain(`"=""021234567""","9/1 ถนนสีลม แขวงสีลม`);
  expect(exported).toContain(`"${product.code} × 2"`);

  await buyer.call(cancelOrder, { id: cancelled });
  expect(await staff.call(packMany, { ids })).toEqual({ packed: 2, skipped: [cancelled] });
  await refused(staff.call(getBatchLink, { ids: [cancelled], file: 'labels' }), 'nothing_to_ship');

  let parcel = 0;
  const filled = exported.replaceAll(',"",""\r\n', () => `,Flash,th 0000 ${++parcel}\r\n`);
  expect(await send(filled, '')).toMatchObject({
    added: 2,
    unchanged: 1,
    saved: false,
    remarks: [{ row: 4, kind: 'kept' }, {}, {}],
  });
  expect((await staff.call(inspectOrder, { id: first })).status).toBe('packed');
  const replies = await Promise.all([send(filled), send(filled)]);
  expect(replies.map(({ added }) => added).sort()).toEqual([0, 2]);
  expect(
    (await server.lineMessagesOf(buyer.lineUserId)).filter((text) => text.includes('TH00001')),
  ).toHaveLength(1);
  expect((await staff.call(inspectOrder, { id: cancelled })).status).toBe('cancelled');
  expect(await staff.call(searchEverything, { search: 'th00001' })).toMatchObject([
    { link: `/orders/${first}` },
  ]);
});

test('an unknown order, two numbers for one, or no carrier ships nothing', async () => {
  const product = await server.addProduct(1000, 50);
  const one = await order(product);
  const other = await order(product);
  const reply = await send(
    `order,carrier,tracking\n${one},Flash,AAAA1\n${one},Flash,AAAA2\n7,Flash,AAAA3\n${other},,AAAA4`,
  );
  expect(reply).toMatchObject({ saved: false, problems: [{ row: 3 }, { row: 4 }, { row: 5 }] });
  expect((await staff.call(inspectOrder, { id: one })).status).toBe('paid');
});

test('a former price shows, an edit that omits it keeps it, and the sale that makes stock low alerts once', async () => {
  const variant = {
    sku: 'LOW-1',
    name: { th: '', en: '' },
    priceSatang: 1000,
    stock: 4,
    listed: true,
  };
  const product = await server.addProduct(0, 0, {
    variants: [{ ...variant, formerSatang: 1500, lowStock: 2 }],
  });
  await staff.call(saveProduct, {
    ...(await staff.call(getStockedProduct, { id: product.id })),
    variants: [variant],
  });
  expect((await server.call(listProducts, { search: 'LOW-1' })).items).toMatchObject([
    { formerSatang: 1500 },
  ]);

  for (let sale = 0; sale < 3; sale++) await order(product);
  expect((await staff.call(listAlerts, {})).items).toMatchObject([
    { subject: 'sku:LOW-1', times: 1 },
  ]);
  expect((await staff.call(listStock, { low: true })).items).toMatchObject([{ id: product.id }]);
  expect((await staff.call(listWaitingWork, {})).map(({ link, count }) => [link, count])).toEqual([
    ['/orders?status=paid', 5],
    ['/alerts', 1],
    ['/products?stock=low', 1],
  ]);

  const names = ['low-1.JPG', 'LOW-1 (2).png', `${product.code}_3.jpeg`, 'LOW.jpg'];
  expect((await staff.call(matchPictures, { names })).map((match) => match?.id)).toEqual([
    product.id,
    product.id,
    product.id,
    undefined,
  ]);
});
