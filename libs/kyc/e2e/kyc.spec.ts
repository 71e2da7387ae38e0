import { expect } from '@playwright/test';
import sharp from 'sharp';
import {
  DESKTOP,
  inspect,
  logIn,
  logInStaff,
  openDesk,
  press,
  readingTest,
  test,
} from '@krapao/journey';

const buffer = await sharp({ create: { width: 640, height: 400, channels: 3, background: 'teal' } })
  .jpeg()
  .toBuffer();
const photo = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };

/** A camera that shows a moving picture. */
function fakeCamera() {
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d');
    context.fillStyle = 'tan';
    setInterval(() => context.fillRect(0, 0, 300, 150), 100);
    return canvas.captureStream();
  };
}

async function decide(officer, name, action, fill = async () => undefined) {
  await officer.goto('/console/identity');
  await officer.getByRole('link', { name }).click();
  await press(officer, 'Claim this case');
  await press(officer, action);
  await fill();
  await press(officer, 'Confirm');
  await expect(officer.getByRole('button', { name: 'Claim this case' })).toBeVisible();
}

test('a member applies, corrects a field, is approved and opens a card', async ({
  page,
  browser,
  baseURL,
}) => {
  const next = async (step) => {
    await inspect(page, `kyc-${step}`);
    await press(page, 'Next');
  };
  await page.addInitScript(fakeCamera);
  await logIn(page, 'demo-unverified');
  await page.getByRole('link', { name: 'Verify my identity' }).click();
  await page.getByLabel(/I consent/).check();
  await next('1-consent');
  await press(page, 'Take a photo');
  await inspect(page, 'kyc-2-camera');
  await press(page, 'Capture');
  await expect(page.getByAltText('Document photo')).toBeVisible();
  await press(page, 'Next');
  await page.getByLabel('Number on the back').fill('jt0 1234567 89');
  await page.getByLabel('Date of issue').fill('๑/๒/๒๕๖๕');
  await page.getByLabel('My card is lifelong').check();
  await next('3-details');

  await expect(page.getByLabel('Same as ID address')).toBeVisible();
  await page.reload();
  await page.getByLabel('Same as ID address').check();
  await page.getByLabel('House number').fill('99/1');
  await page.getByLabel('Postcode').fill('10330');
  await page.getByRole('option', { name: /ลุมพินี/ }).click();
  await expect(page.getByLabel('Province')).toHaveValue('กรุงเทพมหานคร');
  await next('4-address');
  await page.getByLabel('Occupation').selectOption('student');
  await page.getByLabel('What the card is for').selectOption('spending');
  await press(page, 'Next');
  await page.locator('input[type=file]').setInputFiles(photo);
  await expect(page.getByAltText('Selfie')).toBeVisible();
  await press(page, 'Next');

  // Another phone, with no login and no `mediaDevices`.
  await press(page, 'Use another phone');
  const other = await (await browser.newContext()).newPage();
  await other.addInitScript(() => delete Navigator.prototype.mediaDevices);
  await other.goto(await page.getByText(/\/ld#/).innerText());
  await press(other, 'เริ่มถ่าย');
  for (const turn of [1, 2, 3]) {
    await expect(other.getByText(`ท่าที่ ${turn} จาก 3`)).toBeVisible();
    await other.locator('input[capture]').setInputFiles(photo);
  }
  await expect(page.getByText('Your head turns are recorded.')).toBeVisible();
  await press(page, 'Next');
  await expect(page.getByText('JT0-1234567-89')).toBeVisible();
  await inspect(page, 'kyc-8-review');
  await press(page, 'Send for review');
  await page.waitForURL('/kyc/pending');
  await inspect(page, 'kyc-9-pending');

  const officer = await (await browser.newContext({ ...DESKTOP, baseURL })).newPage();
  await logInStaff(officer, 'kyc');
  await decide(officer, 'Namfon Sample', 'Send back', async () => {
    await officer.getByRole('checkbox', { name: 'Number on the back' }).check();
    await officer.getByLabel('Reason: Number on the back').fill('A digit is wrong');
  });
  await inspect(officer, 'console-kyc-case');

  await page.reload();
  await page.getByRole('link', { name: 'Correct it now' }).click();
  await page.getByLabel('Number on the back').fill('JT0-1234567-80');
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await press(page, 'Send for review');
  await page.waitForURL('/kyc/pending');

  await decide(officer, 'Namfon Sample', 'Approve');
  await page.reload();
  await page.getByRole('link', { name: 'Go to my GCARD' }).click();
  await press(page, 'Open my GCARD');
  await expect(page.getByRole('button', { name: 'Show CVV' })).toBeVisible();

  // The same session now has the verified member's daily point limit.
  await page.goto('/point_transfer');
  await expect(page.getByText('50,000.00', { exact: true })).toBeVisible();
});

readingTest('a verified foreigner is told why there is no card', async ({ page }) => {
  await logIn(page, 'demo-foreigner', 'th');
  await page.goto('/kyc');
  await page.waitForURL('/kyc_national/success');
  await expect(page.getByText(/เฉพาะผู้มีสัญชาติไทย/)).toBeVisible();
  await inspect(page, 'kyc-foreigner');
});

readingTest('the demo has a case for an officer to try', async ({ browser, baseURL }) => {
  const officer = await openDesk(browser, baseURL, 'kyc');
  await officer.goto('/console/identity');
  await officer.getByRole('link', { name: 'Baitoey Townsfolk' }).click();
  await expect(officer.getByRole('button', { name: 'Claim this case' })).toBeVisible();
  await inspect(officer, 'console-kyc-waiting');
});
