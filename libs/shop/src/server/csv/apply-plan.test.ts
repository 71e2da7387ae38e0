import { afterAll, expect, test } from 'vitest';
import { bootShop } from '../../testing';
import { readProducts } from '../catalogue/read-products';
import { reserveStock } from '../catalogue/stock';
import { applyPlan } from './apply-plan';

const server = await bootShop();
afterAll(() => server.stop());

test('an order between an import’s plan and its writing keeps the stock that it took', async () => {
  await server.addProduct(10_000, 10);
  const [before] = await readProducts(server.db);
  const [variant] = before.variants;
  const draft = { ...before, variants: [{ ...variant, priceSatang: 12_000 }] };
  const line = { productId: before.id, variantId: variant.id, quantity: 3 };
  await server.db.transaction((tx) => reserveStock(tx, [line]));

  await server.db.transaction((tx) => applyPlan(tx, [{ draft, before }]));
  expect(await readProducts(server.db)).toMatchObject([
    { priceSatang: 12_000, variants: [{ priceSatang: 12_000, stock: 7, sold: 3 }] },
  ]);
});
