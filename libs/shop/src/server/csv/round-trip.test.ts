import { urlPathOf } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { eq } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { getExportLink, listStock, PRODUCT_IMPORT } from '../../contract/staff-catalogue';
import { bootShop } from '../../testing';
import { releaseStock, reserveStock } from '../catalogue/stock';
import { variants } from '../schema';

const server = await bootShop();
afterAll(() => server.stop());
const staff = await addStaff(server, 'shop');

async function send(body, query = '') {
  const url = `${server.url}${urlPathOf(PRODUCT_IMPORT.path)}?save=true&${query}`;
  const headers = { authorization: `Bearer ${staff.token}` };
  return (await (await fetch(url, { method: 'POST', headers, body })).json()).data;
}

const variantOf = async (sku) =>
  (await staff.call(listStock, { search: sku })).items[0].variants[0];

async function move(change, sku, quantity) {
  const [{ id: variantId, productId }] = await server.db
    .select()
    .from(variants)
    .where(eq(variants.sku, sku));
  await server.db.transaction((tx) => change(tx, [{ productId, variantId, quantity }]));
}

test('an edited export brings no sold stock back, however often it is imported', async () => {
  await send('sku,name,price,stock\nKEPT,ชา,100,10\nADDED,กาแฟ,200,20');
  await move(reserveStock, 'ADDED', 1);
  const { path } = await staff.call(getExportLink, {});
  const exported = await (await fetch(server.url + path)).text();
  const edited = exported.replace('"100.00"', '"110.00"').replace('"19"', '"50"');
  await move(reserveStock, 'KEPT', 3);
  await move(reserveStock, 'ADDED', 5);
  await move(releaseStock, 'ADDED', 1);

  expect((await send(edited)).remarks.map(({ text }) => text.en)).toEqual([
    'Price of KEPT: ฿100.00 → ฿110.00',
    'Stock of ADDED: 15 → 46',
  ]);
  await move(reserveStock, 'ADDED', 2);
  expect(await send(edited)).toMatchObject({ changed: 0 });
  expect([(await variantOf('KEPT')).stock, (await variantOf('ADDED')).stock]).toEqual([7, 44]);
});

test('a cost is never taken for the price', async () => {
  const file = 'sku,name,ราคา (ทุน),ราคาปลีก\nCOST,ชา,60,100';
  expect(await send(file)).toMatchObject({ saved: false, problemCount: 1 });
  expect(await send(file, 'columns=C:skip')).toMatchObject({ saved: true });
  expect((await variantOf('COST')).priceSatang).toBe(10_000);
});

test('a row that was copied to make a new product takes none of the original’s sales', async () => {
  await send('sku,name,price,stock\nORIGINAL,ชา,100,50');
  await move(reserveStock, 'ORIGINAL', 30);
  const { path } = await staff.call(getExportLink, {});
  const [header, ...rows] = (await (await fetch(server.url + path)).text()).split('\r\n');
  const original = rows.find((row) => row.includes('ORIGINAL'));
  const copy = original.replaceAll('"ORIGINAL"', '"COPY"').replace('"20"', '"5"');
  await send(`${header}\n${copy}`);
  await move(reserveStock, 'COPY', 2);

  expect(await send(`${header}\n${copy}`)).toMatchObject({ problemCount: 0, changed: 0 });
  expect((await variantOf('COPY')).stock).toBe(3);
});

test('a file says so when it puts a product back on sale', async () => {
  await send('sku,name,price,on sale\nRECALLED,ชา,100,no');
  const { remarks } = await send('sku,name,price,on sale\nRECALLED,ชา,100,yes');
  expect(remarks.map(({ text }) => text.en)).toEqual(['RECALLED goes back on sale']);
});

test('a sum of baht is not the stock, nor a price in points the price', async () => {
  const { layout } = await send('sku,name,ราคา (แต้ม),จำนวน (บาท),ราคา (บาท)\nUNITS,ชา,5,900,90');
  expect(layout.columns.slice(2).map(({ takenFor }) => takenFor)).toEqual([
    undefined,
    undefined,
    'price',
  ]);
});
