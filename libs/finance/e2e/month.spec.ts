import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  approveRequest,
  chooseLanguage,
  inspect,
  LANGUAGES,
  logIn,
  openDesk,
  openScreen,
  press,
  sees,
  submitDialog,
  test,
} from '@krapao/journey';
import { expect, type Page } from '@playwright/test';

/** Gives the file that a button opens. With `SCREENSHOTS` set, it is saved there too. */
async function fileOf(page: Page, button: string, name: string): Promise<Buffer> {
  const opened = page
    .context()
    .waitForEvent('request', (request) => request.url().includes('token='));
  await press(page, button);
  const body = await (await page.request.get((await opened).url())).body();
  if (process.env.SCREENSHOTS) await writeFile(join(process.env.SCREENSHOTS, name), body);
  return body;
}

test('a member gets a full tax invoice, and finance runs the month', async ({
  page,
  browser,
  baseURL,
}) => {
  await test.step('an abbreviated invoice is made full', async () => {
    await logIn(page, 'demo-verified');
    await page.goto('/tax_documents');
    await page.getByRole('button', { name: /฿300\.00/ }).click();
    await fileOf(page, 'Open the PDF', 'abbreviated.pdf');
    await press(page, 'Ask for a full tax invoice');
    await page.getByLabel('name').fill('บริษัท น้ำใจดี จำกัด');
    await page.getByLabel('Tax ID').fill('0-5055-99000-01-5');
    await page.getByLabel('Branch').fill('0');
    await page.getByLabel('Address').fill('88/12 ถนนนิมมานเหมินท์ เชียงใหม่ 50200');
    await inspect(page, 'tax-full-invoice-en');
    await press(page, 'Issue the invoice');
    await page.getByRole('button', { name: /Full tax invoice/ }).click();
    expect(String(await fileOf(page, 'Open the PDF', 'full.pdf'))).toMatch(/^%PDF/);
  });

  const desk = await openDesk(browser, baseURL, 'finance');
  await test.step('the first screen has the waiting work, and a figure opens its rows', async () => {
    await expect(desk.getByRole('link', { name: /Bank lines that our books lack/ })).toBeVisible();
    await desk.setViewportSize({ width: 1366, height: 650 });
    await press(desk, 'Books and tax');
    expect(
      await desk.getByRole('navigation').evaluate((menu) => menu.scrollHeight - menu.clientHeight),
    ).toBe(0);
    await desk.setViewportSize({ width: 1366, height: 2000 });
    for (const language of LANGUAGES) {
      await chooseLanguage(desk, language);
      await inspect(desk, `overview-whole-${language}`);
    }
    await desk.setViewportSize({ width: 1280, height: 800 });
    await press(desk, '7 days');
    await desk
      .getByRole('row', { name: /^Card transfer|^Transfer/ })
      .getByRole('button', { name: /฿/ })
      .click();
    await inspect(desk, 'overview-rows-en');
    await desk.getByRole('dialog').getByRole('link').first().click();
    await desk.waitForURL(/\/ledger\?search=/);
  });

  await test.step('the search box finds a member', async () => {
    await desk.getByRole('search').getByRole('textbox').fill('080-000-0002');
    await desk.keyboard.press('Enter');
    await expect(desk.getByRole('link', { name: /Somchai Sample/ })).toBeVisible();
    await inspect(desk, 'console-search-en');
    await desk.keyboard.press('ArrowDown');
    await desk.keyboard.press('Enter');
    await desk.waitForURL(/\/members\/9000000000002/);
  });

  await test.step('a statement that takes the float below what is owed shows a shortfall', async () => {
    await openScreen(desk, 'Bank and float');
    await press(desk, 'Explain');
    await desk.getByLabel('Explanation').fill('Interest');
    await submitDialog(desk);
    await press(desk, 'Import a statement');
    const today = new Date().toLocaleDateString('en-GB', { timeZone: 'Asia/Bangkok' });
    const buffer = Buffer.from(
      `Date,Description,Withdrawal,Deposit\n${today},Transfer out,"9,000,000.00",`,
    );
    await desk
      .getByLabel('Excel or CSV file')
      .setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer });
    await press(desk, 'Import');
    await sees(desk, 'Shortfall');
    await expect(desk.getByRole('row', { name: /Transfer out/ })).toBeVisible();
  });

  await test.step('the tax report has the invoice, the journal has the accountant’s code, and two people close the month', async () => {
    await openScreen(desk, 'Output tax');
    expect(String(await fileOf(desk, 'CSV', 'output-tax.csv'))).toMatch(
      /"TAX\d{4}-000001","บริษัท น้ำใจดี จำกัด \(replaces ABB/,
    );
    await fileOf(desk, 'PDF', 'output-tax-en.pdf');
    await chooseLanguage(desk, 'th');
    await fileOf(desk, 'PDF', 'output-tax-th.pdf');
    await chooseLanguage(desk, 'en');

    await desk.goto('/console/books?from=2020-01-01&to=2099-12-31');
    await press(desk.getByRole('row', { name: /Output VAT/ }), 'Set code');
    await desk.getByLabel('Account code').fill('2151');
    await submitDialog(desk);
    expect(String(await fileOf(desk, 'Daily journal (CSV)', 'journal.csv'))).toContain(
      '"2151","Output VAT payable"',
    );

    await press(desk, 'Close a month');
    // Not the last one, which cannot be closed in the first minutes after its end.
    await desk.getByRole('dialog').getByRole('combobox').selectOption({ index: 1 });
    await desk.getByLabel('Reason').fill('Checked against the bank');
    await submitDialog(desk);
    await approveRequest(await openDesk(browser, baseURL, 'admin'));
    await desk.reload();
    await expect(desk.getByRole('table', { name: 'Closed months' })).toContainText('admin');
  });
});
