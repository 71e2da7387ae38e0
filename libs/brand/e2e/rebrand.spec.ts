import { join } from 'node:path';
import { expect } from '@playwright/test';
import {
  chooseLanguage,
  inspect,
  logIn,
  logInByWire,
  memberRoutes,
  openDesk,
  PIN,
  press,
  sees,
  send,
  sendOneBaht,
  test,
  visitorOf,
  WORKSPACE,
} from '@krapao/journey';
import { DEFAULT_BRAND } from '@krapao/protocol';
import { coloursInPdf } from '@krapao/testing/documents';

const PICTURE = join(WORKSPACE, 'libs/media/src/testing/sideways.heic');
const OLD_NAMES = /Krapao|GCARD|BigPoint/;
const OLD_COLOURS = Object.values(DEFAULT_BRAND.colors);
const FIELDS = {
  'Programme’s name (Thai)': 'มะลิ',
  'Programme’s name (English)': 'Mali',
  'Card’s name (Thai)': 'มะลิเพย์',
  'Card’s name (English)': 'MaliPay',
  'Points’ name (Thai)': 'มะลิคอยน์',
  'Points’ name (English)': 'Petals',
  'Accent colour': 'ffc4d6',
};

async function expectNothingOld(page, name) {
  const { markup, styles } = await page.evaluate(() => ({
    markup: document.head.querySelector('title').outerHTML + document.body.innerHTML,
    styles: [...document.body.querySelectorAll('*')]
      .map((element) => getComputedStyle(element))
      .map(
        ({ color, background, borderColor, fill, stroke }) =>
          color + background + borderColor + fill + stroke,
      )
      .join(),
  }));
  const rgbOf = (hex) => `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(', ')})`;
  expect.soft(markup.match(OLD_NAMES)?.[0], name).toBeUndefined();
  expect
    .soft(
      OLD_COLOURS.filter((hex) => styles.includes(rgbOf(hex))),
      name,
    )
    .toEqual([]);
}

test('after an admin rebrands it, no screen, message or new document is in the old brand', async ({
  page,
  browser,
  demo: { url },
}) => {
  const desk = await openDesk(browser, url, 'admin');
  await desk.goto('/console/brand');
  for (const [label, text] of Object.entries(FIELDS)) await desk.getByLabel(label).fill(text);
  await desk.getByLabel('Main colour', { exact: true }).fill('#FF7A00');
  await press(desk, 'Save and apply');
  await sees(desk, 'These colours are hard to read');
  await desk.getByLabel('Main colour', { exact: true }).fill('#8A1538');
  const chooser = desk.waitForEvent('filechooser');
  await desk.getByRole('button', { name: 'Choose a picture' }).click();
  await (await chooser).setFiles(PICTURE);
  await sees(desk, 'Use the wallet drawing');
  await press(desk, 'Save and apply');
  await expect(desk).toHaveTitle('Brand · Mali console');
  await inspect(desk, 'brand-console-en');
  await chooseLanguage(desk, 'th');
  await inspect(desk, 'brand-console-th');
  await expectNothingOld(desk, 'the console');
  await desk.context().close();

  expect(await (await page.request.get('/')).text()).not.toMatch(OLD_NAMES);
  await logIn(page, 'demo-verified');
  await sees(page, 'MaliPay');
  await inspect(page, 'brand-home-en');
  const visitor = visitorOf(page, 'en');
  for (const route of memberRoutes()) {
    await visitor.open(route);
    await expectNothingOld(page, route);
  }

  const token = await logInByWire(url);
  await sendOneBaht(url, { token });
  const newest = async (path) => JSON.stringify((await (await page.request.get(path)).json())[0]);
  const receipt = () => newest('/sandbox/api/line?to=demo-verified');
  await expect.poll(receipt).toContain('฿1.00');
  expect(await receipt()).not.toMatch(new RegExp([OLD_NAMES.source, ...OLD_COLOURS].join('|')));

  await send(url, 'wallet/requestOtp', { purpose: 'card_pin', pinCode: PIN }, { token });
  expect(await newest('/sandbox/api/sms?to=0800000001')).toContain('Mali: your OTP');

  const { month } = (await send(url, 'wallet/report', {}, { token }))[0];
  const input = { month, language: 'en', format: 'pdf' };
  const { path } = await send(url, 'wallet/statementLink', input, { token });
  const colours = coloursInPdf(await (await page.request.get(path)).body());
  expect(colours).toContain('#8a1538');
  expect(colours.filter((hex) => OLD_COLOURS.includes(hex))).toEqual([]);
});
