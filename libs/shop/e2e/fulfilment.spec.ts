import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  DESKTOP,
  inspect,
  logInByWire,
  logInStaff,
  openScreen,
  PIN,
  press,
  sees,
  send,
  test,
} from '@krapao/journey';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';

test.use(DESKTOP);

/** The demo has some that wait already. These are paid by card, through the members' own calls. */
async function placeOrders(url: string, count: number): Promise<void> {
  const token = await logInByWire(url);
  const ask = <Data>(path: string, input: object): Promise<Data> =>
    send<Data>(url, path, input, { token, idempotencyKey: crypto.randomUUID() });
  const { items } = await ask<{ items: { id: number }[] }>('product/list', { search: 'STICKER' });
  const { variants } = await ask<{ variants: { id: number }[] }>('product/detail', {
    id: items[0]?.id,
  });
  const { ship } = await ask<{ ship: { id: number }[] }>('delivery/addresses', {});
  const cart = { lines: [{ variantId: variants[0]?.id, quantity: 1 }], delivery: 'standard' };
  const order = {
    ...cart,
    ...(await ask<object>('checkout/quote', cart)),
    shipAddressId: ship[0]?.id,
    choice: { source: 'card' },
    pinCode: PIN,
  };
  for (let placed = 0; placed < count; placed++) await ask('checkout/placeOrder', order);
}

const csv = (text: string): { name: string; mimeType: string; buffer: Buffer } => ({
  name: 'file.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});

async function fileOf(page: Page, button: string): Promise<Buffer> {
  const opened = page
    .context()
    .waitForEvent('request', (request) => request.url().includes('batchFile'));
  await press(page, button);
  return (await page.request.get((await opened).url())).body();
}

test('a product gets its pictures in bulk, and 100 orders ship in eight actions', async ({
  page,
  demo,
}) => {
  test.slow();
  await logInStaff(page, 'shop');

  await test.step('a product is imported with a former price, and its pictures are matched by SKU', async () => {
    await openScreen(page, 'Products');
    await page.getByRole('button', { name: /^Import/ }).click();
    await page
      .getByLabel('Excel or CSV file')
      .setInputFiles(
        csv('sku,name,price,former price,stock,low stock\nSTICKER,สติกเกอร์,5,9,100,10'),
      );
    await page.getByRole('button', { name: 'Import', exact: true }).last().click();
    await sees(page, 'Imported: 1 new');

    await press(page, 'Load pictures');
    const picture = async (name: string, background: string): Promise<ReturnType<typeof csv>> => ({
      name,
      mimeType: 'image/png',
      buffer: await sharp({ create: { width: 600, height: 600, channels: 3, background } })
        .png()
        .toBuffer(),
    });
    await page
      .locator('input[multiple]')
      .setInputFiles([
        await picture('sticker-2.png', 'red'),
        await picture('STICKER.png', 'teal'),
        await picture('other.png', 'blue'),
      ]);
    await press(page, 'Add pictures (2)');
    await expect(page.getByText('Added', { exact: true })).toHaveCount(2);
    await inspect(page, 'shop-bulk-pictures-en');
    await page.getByRole('link', { name: 'สติกเกอร์' }).click();
    await expect(page.getByRole('img', { name: /^Picture \d/ })).toHaveCount(2);
    await inspect(page, 'shop-product-former-en');
  });

  await page.goto('/console/');
  const toPack = page.getByRole('link', { name: /Orders to pack/ });
  await placeOrders(demo.url, 100 - parseInt(await toPack.innerText()));
  await page.reload();
  await sees(page, 'Items low in stock');

  await toPack.click(); // 1
  await expect(page.getByRole('checkbox').first()).toBeVisible();
  await press(page, 'Select all'); // 2
  await sees(page, '100 selected');
  await inspect(page, 'shop-batch-en');
  await press(page, 'Pack them'); // 3
  await sees(page, 'Orders packed: 100');
  const labels = await fileOf(page, 'Picking list and labels'); // 4
  if (process.env.SCREENSHOTS) await writeFile(join(process.env.SCREENSHOTS, 'labels.pdf'), labels);
  expect(String(labels)).toMatch(/^%PDF/);
  const forCarrier = String(await fileOf(page, 'Carrier’s file')); // 5

  let parcel = 1000;
  const fromCarrier = forCarrier.replaceAll(',"",""\r\n', () => `,Flash Express,TH${++parcel}\r\n`);
  await press(page, 'Import tracking numbers'); // 6
  await page.getByLabel('Excel or CSV file').setInputFiles(csv(fromCarrier)); // 7
  await sees(page, '100 new');
  await inspect(page, 'shop-tracking-preview-en');
  await press(page, 'Import'); // 8
  await sees(page, 'Imported: 100 new');

  await page.goto('/console/orders?status=shipped&search=TH1100');
  await expect(page.getByRole('row')).toHaveCount(2);
});
