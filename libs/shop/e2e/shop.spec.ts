import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { chooseLanguage, DESKTOP, enterPin, inspect, logInStaff, test } from '@krapao/journey';

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name }).last().click();
const follow = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('link', { name }).click();

async function payPromptPay(page: Page): Promise<void> {
  await expect(page.getByRole('img', { name: / QR$/ })).toBeVisible();
  const pixels = sharp(await page.screenshot())
    .ensureAlpha()
    .raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true });
  const qr = jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data ?? '';
  expect(qr).toContain('5406420.00');
  await page.request.post('/sandbox/scb/pay', {
    data: { reference: /0216(B[0-9A-Z]{15})/.exec(qr)?.[1] },
  });
  await expect(page.getByRole('heading', { name: 'Payment completed' })).toBeVisible();
}

/** The member's points in hundredths, with those on hold and promotional ones, as the app's own report reads them. */
async function pointsOf(page: Page): Promise<number> {
  const reply = page.waitForResponse(/points\/balance$/);
  await page.goto('/report_point');
  const { data } = (await (await reply).json()) as {
    data: { ledgerHundredths: number; promoHundredths: number };
  };
  return data.ledgerHundredths + data.promoHundredths;
}

test('a guest buys with points and PromptPay, and returns one item', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  let before = 0;

  await test.step('a guest fills a cart and logs in', async () => {
    await page.goto('/sandbox/login/demo-verified');
    await page.waitForURL('/login');
    await chooseLanguage(page, 'en');
    await page.goto('/products');
    for (const [search, name] of [
      ['กาแฟคั่ว', /arabica/],
      ['น้ำผึ้ง', /honey/],
    ] as const) {
      await page.getByRole('searchbox').fill(search);
      await press(page, 'Search');
      await follow(page, name);
      await press(page, 'Add to cart');
      await page.goBack();
    }
    await follow(page, 'Cart: 2');
    await follow(page, 'Log in to order');
    await enterPin(page);
    await page.waitForURL('/checkout');
    before = await pointsOf(page);
    await page.goto('/checkout');
  });

  await test.step('a postcode gives the rest of the address', async () => {
    await follow(page, 'Change the delivery address');
    await follow(page, 'Add a delivery address');
    await page.getByLabel('Recipient').fill('ปู่น้ำ ที่รักดี');
    await page.getByLabel('Phone').fill('080-000-0001');
    await page.getByLabel('House number').fill('12/3');
    await page.getByLabel('Postcode').fill('10500');
    await page.getByRole('option', { name: /แขวงสีลม/ }).click();
    await expect(page.getByLabel('Province')).toHaveValue('กรุงเทพมหานคร');
    await press(page, 'Save address');
    await expect(page.getByText('12/3 แขวงสีลม เขตบางรัก กรุงเทพมหานคร 10500')).toBeVisible();
    await page.getByLabel('Put a tax ID on the tax invoice').check();
    await inspect(page, 'shop-checkout-en');
  });

  await test.step('a quarter is paid in points, and what 120 promotional ones did not pay earns 2%', async () => {
    await follow(page, 'Read the warnings to go on');
    await page.getByLabel('I have read the warnings and terms').check();
    await inspect(page, 'shop-warnings-en');
    await press(page, 'Accept and continue');
    await follow(page, 'Pay with points');
    await page.getByRole('radio', { name: /PromptPay/ }).check();
    await page.getByLabel('Pay part with points').check();
    await page.getByLabel('Part paid with points (baht)').fill('140');
    await inspect(page, 'shop-points-en');
    await press(page, 'Pay ฿560.00');
    await enterPin(page);
    await payPromptPay(page);
    await expect.poll(() => pointsOf(page)).toBe(before - 14_000 + 800);
  });

  const desk = await (await browser.newContext({ ...DESKTOP, baseURL })).newPage();
  await test.step('staff ship it', async () => {
    await logInStaff(desk, 'shop');
    await desk.goto('/console/orders');
    await desk.getByRole('row', { name: /ปู่น้ำ/ }).getByRole('link').click();
    await press(desk, /^Ship$/);
    await desk.getByLabel('Carrier').fill('Thailand Post');
    await desk.getByLabel('Tracking number').fill('EF582568151TH');
    await press(desk, /^Ship$/);
    await expect(desk.getByRole('button', { name: 'Mark as delivered' })).toBeVisible();
  });

  await test.step('the member opens the tax invoice, and asks to return the coffee', async () => {
    await page.goto('/purchase_history');
    await follow(page, /฿560\.00/);
    await expect(page.getByText('EF582568151TH')).toBeVisible();
    const opened = context.waitForEvent('response', (reply) =>
      reply.url().includes('checkout/paper'),
    );
    await press(page, /Tax invoice/);
    expect((await opened).headers()['content-type']).toBe('application/pdf');
    await press(page, 'It has arrived');
    await press(page, 'Yes, I have it');
    await press(page, 'Return items');
    await press(page, /More: .*arabica/);
    await page.getByLabel('Reason').fill('The bag was torn');
    await inspect(page, 'shop-return-en');
    await page.getByRole('button', { name: 'Send request' }).dblclick();
    await expect(page.getByText('Return requested')).toBeVisible();
  });

  await test.step('both sources and the cashback are put right', async () => {
    await desk.reload();
    await expect(desk.getByText('The bag was torn')).toBeVisible();
    await inspect(desk, 'shop-console-order-en');
    await press(desk, 'Approve return');
    await expect(desk.getByLabel('Amount to refund (baht)')).toHaveValue('280.00');
    await press(desk, 'Approve return');
    await expect(desk.getByText('Return approved')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('button', { name: /Credit note/ })).toBeVisible();
    await inspect(page, 'shop-order-en');
    await expect.poll(() => pointsOf(page)).toBe(before - 7000 + 360);
    await page.goto('/card_history');
    await expect(page.getByText(/\+฿?210\.00/)).toBeVisible();
  });
  await desk.context().close();
});
