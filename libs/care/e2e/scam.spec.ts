import {
  approveRequest,
  balanceOf,
  CARDS,
  enterPin,
  inspect,
  logIn,
  logInByWire,
  openDesk,
  PIN,
  press,
  sees,
  send,
  submitDialog,
  test,
} from '@krapao/journey';
import { expect } from '@playwright/test';
import sharp from 'sharp';

const buffer = await sharp({ create: { width: 480, height: 640, channels: 3, background: 'tan' } })
  .jpeg()
  .toBuffer();
const photo = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };

async function openPhone(page, userId) {
  // With no live camera, the phone's own camera app takes each photo.
  await page.addInitScript(() => delete Navigator.prototype.mediaDevices);
  await logIn(page, userId);
}

async function takeFaceCheck(page) {
  await press(page, 'Start face check');
  for (const turn of [1, 2, 3]) {
    await sees(page, `Photo ${turn} of 3`);
    if (turn === 1) await inspect(page, 'care-face-check');
    await page.locator('input[capture]').setInputFiles(photo);
  }
}

async function addOwnPromptPay(page) {
  await page.goto('/payout');
  await page.getByRole('link', { name: 'Add an account' }).click();
  await page.getByRole('radio', { name: 'PromptPay by citizen ID' }).check();
  await page.getByLabel('Citizen ID number').fill('1000000000050');
  await press(page, 'Save account');
  await enterPin(page);
  await page.locator('[autocomplete=one-time-code]').waitFor();
  const [sms] = await (await page.request.get('/sandbox/api/sms?to=0800000005')).json();
  await page.locator('[autocomplete=one-time-code]').fill(/\d{6}/.exec(sms.text)[0]);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('PromptPay •••• 0050')).toBeChecked();
}

test('a scam meets the warning and the face check, its withdrawal is held, and a report gets the money back', async ({
  page,
  browser,
  baseURL,
  viewport,
}) => {
  test.slow();
  const victim = await logInByWire(baseURL, 'demo-merchant');
  const receiver = await logInByWire(baseURL, 'demo-corporate');
  const call = (token, path, input) => send(baseURL, path, input, { token });
  const opening = await balanceOf(baseURL, victim);
  const desk = await openDesk(browser, baseURL, 'risk');

  await test.step('three top-ups whose callbacks were lost are booked from the member’s page', async () => {
    for (let paid = 0; paid < 3; paid++) {
      const step = await call(victim, 'wallet/topUp', {
        amountSatang: 5_000_000,
        choice: { source: 'promptpay' },
      });
      const { reference } = await call(victim, 'payment/status', step);
      await call(victim, 'payment/instructions', { reference });
      await page.request.post('/sandbox/scb/pay', { data: { reference, callback: 'never' } });
    }
    await desk.goto('/console/members');
    await desk.getByRole('searchbox').fill(CARDS.merchant);
    await desk.getByRole('searchbox').press('Enter');
    await expect(desk.getByRole('row')).toHaveCount(2);
    await desk.getByRole('link', { name: 'Somchai Sample' }).click();
    await sees(desk, 'Top-up');
    await desk
      .getByRole('heading', { name: 'Timeline' })
      .evaluate((heading) => heading.scrollIntoView({ block: 'center' }));
    await inspect(desk, 'care-member-page');
    // The minute's own inquiry may get to one first.
    await expect(async () => {
      const ask = desk.getByRole('button', { name: 'Ask the provider' }).first();
      if (await ask.isVisible()) await ask.click({ timeout: 2000 });
      expect(await balanceOf(baseURL, victim)).toBe(opening + 15_000_000);
    }).toPass({ intervals: [300] });
  });

  await test.step('the victim is warned, and shows their face', async () => {
    const { cardNo } = await call(receiver, 'wallet/card', {});
    await openPhone(page, 'demo-merchant');
    await page.goto(`/transfer?to=${cardNo}`);
    await page.getByLabel('Amount').fill('150,000');
    await press(page, 'Next');
    await sees(page, 'You have not paid this person before');
    await sees(page, 'This amount needs a face check');
    await expect(page.getByRole('button', { name: 'Confirm transfer' })).toBeDisabled();
    await inspect(page, 'care-warning');
    await takeFaceCheck(page);
    await press(page, 'Confirm transfer');
    await enterPin(page);
    await sees(page, 'Transfer successful');
  });

  const mule = await (await browser.newContext({ baseURL, viewport })).newPage();
  await test.step('the receiver passes some on, and is told before the PIN that the rest will wait', async () => {
    for (const amountSatang of [3_000_000, 2_000_000])
      await call(receiver, 'wallet/transfer', {
        toCardNo: CARDS.verified,
        amountSatang,
        pinCode: PIN,
      });
    await page.request.post('/sandbox/api/face-result', { data: { result: 'mismatch' } });
    await openPhone(mule, 'demo-corporate');
    await addOwnPromptPay(mule);
    await mule.getByLabel('Amount').fill('90,000');
    await press(mule, 'Next');
    await sees(mule, 'will be held for review');
    await takeFaceCheck(mule);
    await sees(mule, 'An officer is looking');
    await inspect(mule, 'care-withdrawal-held');

    await desk.goto('/console/face-checks');
    await press(desk, 'Compare');
    await sees(desk, 'Verified selfie');
    await inspect(desk, 'care-officer');
    await press(desk, 'Same person');
    await sees(desk, 'Nobody is waiting');
    await mule.reload();
    await press(mule, 'Confirm withdrawal');
    await enterPin(mule);
    await sees(mule, 'This withdrawal is held for review');
  });

  await test.step('the victim reports it from the slip', async () => {
    await page.getByRole('link', { name: 'Report a problem' }).click();
    await sees(page, 'Were you tricked');
    await inspect(page, 'care-report');
    await press(page, 'Report a scam');
    await page.getByLabel('What happened').fill('They said that they were the police');
    await inspect(page, 'care-report-confirm');
    await press(page, 'Report and hold');
    await enterPin(page);
    await sees(page, 'Our staff will look');
    await inspect(page, 'care-case');

    await mule.goto('/cases');
    await sees(mule, 'is held until');
    await inspect(mule, 'care-cases-holder');
    await mule.getByRole('link', { name: /was reported/ }).click();
    await mule.getByLabel('Message to our staff').fill('It was a loan');
    await press(mule, 'Send message');
    await sees(mule, /^You · /);
  });

  await test.step('two staff follow the trail and return it', async () => {
    await desk.goto('/console/cases');
    await expect(desk.getByRole('cell', { name: 'Rule hit' })).toBeVisible();
    await desk
      .getByRole('row', { name: /Scam report/ })
      .getByRole('link')
      .first()
      .click();
    await sees(desk, 'It was a loan');
    await expect(desk.getByRole('group', { name: 'Trail' })).toContainText('Mali Sample');
    await inspect(desk, 'care-trail');
    await press(desk, 'Return the money');
    await desk.getByRole('dialog').getByRole('textbox').fill('The police confirm it');
    await submitDialog(desk);
    await approveRequest(await openDesk(browser, baseURL, 'finance'));
    expect(await balanceOf(baseURL, victim)).toBe(opening + 15_000_000);

    await desk.goto('/console/rules');
    await desk
      .locator('section', { hasText: 'Quick pass-through' })
      .getByRole('button', { name: 'Try' })
      .click();
    await sees(desk, 'With these values: members hit 1, withdrawals held 1');
    await inspect(desk, 'care-rules');
  });

  await test.step('the victim lowers their limit at once, and cannot raise it without their face', async () => {
    await page.goto('/limits');
    await page.getByLabel('New limit').fill('๑๖๐,๐๐๐');
    await press(page, 'Save limit');
    await sees(page, '฿160,000.00');
    await page.getByLabel('New limit').fill('200000');
    await press(page, 'Save limit');
    await sees(page, 'Take a face check, then save again');
    await inspect(page, 'care-limits');
  });
});
