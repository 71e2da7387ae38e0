import {
  approveRequest,
  chooseLanguage,
  CITIZEN,
  enterPin,
  inspect,
  logIn,
  logInByWire,
  openDesk,
  PIN,
  press,
  register,
  sees,
  skipWaits,
  send,
  submitDialog,
  test,
} from '@krapao/journey';
import { bangkokDay } from '@krapao/thai';
import { expect, type Page } from '@playwright/test';

const KITCHEN = { storeId: 'de300000-0000-4000-8000-000000000001', name: 'ครัวสมชาย' };
const AT_KITCHEN = { latitude: 13.7456, longitude: 100.5341 };

/** Text goes into a field, and `[text]` is chosen from a list. */
async function fillIn(desk: Page, fields: Record<string, string | [string]>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) {
    if (Array.isArray(value))
      await desk
        .getByRole('combobox', { name: label, exact: true })
        .selectOption({ label: value[0] });
    else await desk.getByLabel(label, { exact: true }).fill(value);
  }
}

const named = (name: string): Record<string, string> => ({
  'Name (Thai)': name,
  'Name (English)': name,
});
const figureOf = (desk: Page, label: string): ReturnType<Page['locator']> =>
  desk.getByText(label, { exact: true }).locator('xpath=following-sibling::*[1]');

test.use({ permissions: ['geolocation'], geolocation: AT_KITCHEN });

test('a marketer runs four campaigns, each seen on a phone and in its results', async ({
  page,
  browser,
  baseURL,
  demo,
}) => {
  test.slow();
  const [desk, colleague] = await Promise.all([
    openDesk(browser, baseURL, 'marketing'),
    openDesk(browser, baseURL, 'marketing2'),
  ]);
  const merchant = { token: await logInByWire(demo.url, 'demo-merchant') };
  const verified = { token: await logInByWire(demo.url) };
  const { code } = await send<{ code: string }>(
    demo.url,
    'posBackend/createStandingQr',
    KITCHEN,
    merchant,
  );
  const payKitchen = (amountSatang: number): Promise<unknown> =>
    send(
      demo.url,
      'posBackend/pay',
      {
        code,
        amountSatang,
        position: { ...AT_KITCHEN, accuracyMetres: 5 },
        choice: { source: 'card' },
        pinCode: PIN,
      },
      verified,
    );

  async function add(
    screen: string,
    what: string,
    fields: Parameters<typeof fillIn>[1],
    more?: () => Promise<void>,
  ): Promise<void> {
    await desk.getByRole('navigation').getByRole('link', { name: screen }).click();
    await press(desk, what);
    await fillIn(desk, fields);
    await more?.();
    await submitDialog(desk);
  }

  /** Gives the address of its results. A holdout could hold out the one member who is watching. */
  async function launch(
    name: string,
    fields: Parameters<typeof fillIn>[1],
    more?: () => Promise<void>,
  ): Promise<string> {
    await desk.getByRole('navigation').getByRole('link', { name: 'Campaigns' }).click();
    await press(desk, 'Add a campaign');
    await fillIn(desk, {
      ...named(name),
      ...fields,
      'Cap a person (baht)': '200',
      'Budget (baht)': '฿10,000',
    });
    await desk.getByLabel(/^Hold out/).uncheck();
    await more?.();
    await press(desk, 'Save draft');
    await sees(desk, 'What it would have cost');
    await press(desk, 'Launch');
    await press(desk, 'Ask for approval');
    await expect(desk.getByRole('dialog')).toBeHidden();
    await sees(desk, 'Waiting for a second person’s approval');
    await expect(desk.getByRole('button', { name: 'Launch', exact: true })).toBeDisabled();
    await approveRequest(colleague);
    return desk.url();
  }

  async function expectResults(address: string, figures: Record<string, string>): Promise<void> {
    await desk.goto(address);
    for (const [label, figure] of Object.entries(figures))
      await expect(figureOf(desk, label)).toContainText(figure);
  }

  /** What a campaign gives follows its cause by a moment. */
  const seesSoon = (address: string, text: string): Promise<void> =>
    expect(async () => {
      await page.goto(address);
      await expect(page.getByText(text).first()).toBeVisible({ timeout: 3000 });
    }).toPass();

  await test.step('a double-points weekend for one level', async () => {
    await add('Audiences', 'Add an audience', { Name: 'Gold' }, async () => {
      await desk.getByRole('checkbox', { name: 'Gold' }).check();
      await sees(desk, 'Members who match now: 2');
      await inspect(desk, 'loyalty-console-audience-en');
    });
    const results = await launch(
      'Gold weekend',
      { Audience: ['Gold'], Reward: ['A multiplier'] },
      async () => {
        // Today and tomorrow stay, so that the payment below counts on whatever day this runs.
        const [today, tomorrow] = [0, 1].map((later) =>
          new Date(Date.now() + later * 86_400_000).toLocaleDateString('en', {
            weekday: 'short',
            timeZone: 'Asia/Bangkok',
          }),
        );
        for (const day of ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'])
          if (day !== today && day !== tomorrow)
            await desk.getByLabel(day, { exact: true }).uncheck();
        await inspect(desk, 'loyalty-console-form-en');
      },
    );
    await payKitchen(35_000);
    await logIn(page, 'demo-verified');
    await sees(page, 'Gold member');
    await inspect(page, 'loyalty-home-en');
    await seesSoon('/rewards', '+7.00');
    await expectResults(results, {
      'Members rewarded': '1',
      Cost: '฿7.00',
      'Their purchases': '฿350.00',
    });
    await inspect(desk, 'loyalty-console-results-en');
  });

  await test.step('a tenth coffee free, which the store burns', async () => {
    await add('Coupons', 'Add a coupon', {
      ...named('Free latte'),
      Kind: ['An item from a store'],
      'Worth (baht)': '60',
    });
    const terms = {
      Trigger: ['A stamp card'] as [string],
      'Minimum spend (baht)': '20',
      Reward: ['A coupon'] as [string],
    };
    const results = await launch('Tenth coffee', { ...terms, 'Which coupon': ['Free latte'] }, () =>
      desk.getByLabel(KITCHEN.name).check(),
    );
    for (let visit = 0; visit < 10; visit++) await payKitchen(2000);
    await expect(async () => {
      await skipWaits(page);
      await page.goto('/my_coupons');
      await expect(page.getByText('Free latte')).toBeVisible({ timeout: 3000 });
    }).toPass();
    await page.getByRole('button', { name: /Free latte/ }).click();
    const shown = await page.getByText(/^[A-Z2-9]{10}$/).innerText();
    await inspect(page, 'loyalty-code-en');
    await send(demo.url, 'loyalty/burnCode', { code: shown }, merchant);
    await expect(page.getByRole('dialog').getByText('Used')).toBeVisible();
    await expectResults(results, { 'Coupons used': '1', Cost: '฿60.00' });
  });

  await test.step('a reward, for promotional points', async () => {
    await page.goto('/rewards');
    await page.getByRole('button', { name: /Free delivery/ }).click();
    await sees(page, 'From promotional points');
    await inspect(page, 'loyalty-redeem-en');
    await press(page, 'Redeem for 35.00 points');
    await enterPin(page);
    await sees(page, 'Free delivery, up to ฿40.00');
  });

  await test.step('a form shows the picture that was chosen, and the limit that was passed', async () => {
    await desk.getByRole('navigation').getByRole('link', { name: 'Rewards' }).click();
    await press(desk, 'Add a reward');
    const buffer = await desk.screenshot({ clip: { x: 0, y: 0, width: 400, height: 400 } });
    await desk
      .locator('input[type=file]')
      .setInputFiles({ name: 'gift.png', mimeType: 'image/png', buffer });
    await expect(desk.getByAltText('The reward’s picture')).toHaveJSProperty('complete', true);
    await expect(desk.getByAltText('The reward’s picture')).not.toHaveJSProperty('naturalWidth', 0);
    await inspect(desk, 'loyalty-console-reward-en');
    await press(desk, 'Cancel');

    await desk.getByRole('navigation').getByRole('link', { name: 'Coupons' }).click();
    await press(desk.getByRole('row', { name: /Free latte/ }), 'Issue a batch');
    await fillIn(desk, { 'Number of codes': '20,000' });
    await press(desk, 'Ask for approval');
    await sees(desk, 'within range. At most 10,000.');
    await press(desk, 'Cancel');
  });

  await test.step('a win-back coupon, offered at the store', async () => {
    await add('Audiences', 'Add an audience', {
      Name: 'Lapsed',
      'Last bought over (days ago)': '4',
    });
    await add('Coupons', 'Add a coupon', {
      ...named('We miss you'),
      'Amount (baht)': '30',
      Where: ['The shop and stores'],
    });
    const results = await launch('Win back', {
      Trigger: ['A gift to the audience'],
      Audience: ['Lapsed'],
      Reward: ['A coupon'],
      'Which coupon': ['We miss you'],
    });
    await logIn(page, 'demo-corporate');
    await seesSoon('/my_coupons', 'We miss you');
    await page.goto(`/scan_with_point?qr=${code}`);
    await page.getByLabel('Amount (baht)').fill('100');
    await page.getByRole('button', { name: /GCARD/ }).click();
    await press(page, 'Use coupon');
    await sees(page, 'Saves ฿30.00');
    await inspect(page, 'loyalty-store-coupon-en');
    await press(page, 'Pay ฿70.00');
    await enterPin(page);
    await sees(page, 'after a coupon of ฿30.00');
    await expectResults(results, { 'Coupons used': '1', 'Their purchases': '฿70.00' });
  });

  await test.step('a birthday gift', async () => {
    await page.goto('/sandbox/login/demo-new');
    await page.waitForURL('/register_main');
    await chooseLanguage(page, 'en');
    await register(page, { ...CITIZEN, birthDate: `1988${bangkokDay(new Date()).slice(4)}` });
    await add('Audiences', 'Add an audience', { Name: 'New', 'Joined within (days)': '2' });
    const results = await launch('Happy birthday', {
      Trigger: ['A birthday'],
      Audience: ['New'],
      Points: '50',
    });
    await seesSoon('/report_promo', 'Happy birthday');
    await expectResults(results, { 'Members rewarded': '1', Cost: '฿50.00' });
  });
  await Promise.all([desk, colleague].map((one) => one.context().close()));
});
