import { writeFile } from 'node:fs/promises';
import { wireClient } from '@krapao/http/testing/wire-client';
import { findChromium } from '@krapao/testing';
import { chromium, expect } from '@playwright/test';
import { enterPin, inspect, logIn, PIN, test } from '@krapao/journey';
import sharp from 'sharp';
import { cameraFilm, tiltedPhoto } from './qr-photo';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Reads these members' points, in hundredths, with any bonus that is on hold. */
async function pointsReader({ url }, ...userIds) {
  const { appKey } = await (await fetch(`${url}/config.json`)).json();
  const { send } = wireClient(url, appKey);
  const sessions = [];
  for (const userId of userIds) {
    const body = new URLSearchParams({ userId });
    const line = await (
      await fetch(`${url}/sandbox/api/id-token`, { method: 'POST', body })
    ).json();
    sessions.push((await send('authentication/login', { pinCode: PIN }, line)).data);
  }
  const pointsOf = async (session) => (await send('points/balance', {}, session)).data;
  return async () => (await Promise.all(sessions.map(pointsOf))).map((its) => its.ledgerHundredths);
}

test('a member scans and pays, the owner sees it live, and a refund undoes the bonuses', async ({
  page: owner,
  demo,
  launchOptions,
}, testInfo) => {
  const read = await pointsReader(demo, 'demo-verified', 'demo-corporate', 'demo-foreigner');
  const before = await read();
  const gains = async () => (await read()).map((points, index) => points - before[index]);

  await logIn(owner, 'demo-merchant');
  await owner.goto('/report_mypos');
  await owner.getByRole('link', { name: 'ครัวสมชาย' }).click();
  await button(owner, 'QR').click();
  const standing = await owner.getByRole('img', { name: 'The store’s QR' }).screenshot();
  await button(owner, 'Sales').click();
  await button(owner, 'Charge an amount').click();
  await owner.getByLabel('Amount (baht)').fill('200');
  await button(owner, 'Show QR').click();
  const bill = owner.getByRole('img', { name: 'Fixed-amount QR' });
  await expect(bill).toBeVisible();
  await inspect(owner, 'store-1-bill');
  const film = testInfo.outputPath('camera.y4m');
  await writeFile(film, await cameraFilm(await bill.screenshot()));

  const camera = [
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
  ];
  await using phone = await chromium.launch({
    ...launchOptions,
    executablePath: findChromium({ withCamera: true }),
    args: [...launchOptions.args, ...camera],
  });
  const payer = await phone.newPage({
    baseURL: demo.url,
    permissions: ['camera', 'geolocation'],
    geolocation: { latitude: 13.746, longitude: 100.5345, accuracy: 15 },
  });
  await logIn(payer, 'demo-verified');
  await payer.getByRole('navigation').getByRole('link', { name: 'Scan' }).click();
  await expect(payer.getByText('฿200.00')).toBeVisible();
  await button(payer, 'Next').click();
  await payer.getByRole('radio', { name: /GCARD/ }).check();
  await payer.getByRole('button', { name: /Next|Continue/ }).click();
  await button(payer, 'Pay ฿200.00').click();
  await enterPin(payer);

  await expect(owner.getByText('Paid', { exact: true })).toBeVisible();
  await button(owner, 'Close').click();
  await expect(owner.getByText('Received ฿200.00')).toBeVisible();
  await inspect(owner, 'store-2-received');
  await expect(payer.getByText('Payment at ครัวสมชาย')).toBeVisible();
  await expect.poll(gains).toEqual([400, 100, 200]);

  await owner.getByRole('button', { name: /\+฿200\.00/ }).click();
  await button(owner, 'Refund').click();
  await button(owner, 'Refund ฿200.00').click();
  await enterPin(owner);
  await expect(owner.getByRole('button', { name: /\+฿200\.00\s*Refunded/ })).toBeVisible();
  await expect.poll(gains).toEqual([0, 0, 0]);

  // The camera still sees the paid QR. Then it is taken away, and a photo is chosen instead.
  await payer.goto('/scan_qr');
  await expect(payer.getByText('This QR has already been paid.')).toBeVisible();
  await payer.context().clearPermissions();
  await payer.reload();
  await expect(payer.getByText('The camera didn’t open')).toBeVisible();
  const photo = { name: 'sign.jpg', mimeType: 'image/jpeg', buffer: await tiltedPhoto(standing) };
  await payer.locator('input[type=file]').setInputFiles(photo);
  await expect(payer.getByLabel('Amount (baht)')).toBeVisible();
  await expect(payer.getByText('ครัวสมชาย')).toBeVisible();
  await inspect(payer, 'store-3-amount');

  // The owner makes a poster, and a friend who is sent it scans it from their photos.
  await owner.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(owner, 'Store').click();
  await owner.getByRole('link', { name: 'Make a poster for LINE' }).click();
  await owner.getByLabel('Headline').fill('ก๋วยเตี๋ยวเนื้อตุ๋น ชามละ 59 บาท');
  await button(owner, 'Make the poster').click();
  await expect(owner.getByText('Choose a product photo first.')).toBeVisible();
  const bowl = { create: { width: 800, height: 500, channels: 3, background: 'chocolate' } };
  await owner
    .locator('input[type=file]')
    .last()
    .setInputFiles({ ...photo, buffer: await sharp(bowl).jpeg().toBuffer() });
  await expect(owner.getByRole('img', { name: 'Product photo' })).toBeVisible();
  await inspect(owner, 'store-4-poster-form');
  await button(owner, 'Make the poster').click();
  await button(owner, 'Send in LINE').click();
  await expect(button(owner, 'Kept in your gallery')).toBeVisible();
  await inspect(owner, 'store-5-poster');
  const sent = await fetch(await owner.evaluate(() => navigator.clipboard.readText()));
  await payer.goto('/scan_qr');
  await payer
    .locator('input[type=file]')
    .setInputFiles({ ...photo, buffer: Buffer.from(await sent.arrayBuffer()) });
  await expect(payer.getByLabel('Amount (baht)')).toBeVisible();
});
