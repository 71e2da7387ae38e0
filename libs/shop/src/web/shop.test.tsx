// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { paymentsDomain } from '@krapao/payments/web';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { sees } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { shopDomain } from '.';
import { shopConsole } from '../console';
import consoleEn from '../console/locales/en.json';
import consoleTh from '../console/locales/th.json';
import { getOrder, listAddresses, listOrders, shopErrors, shopStaffErrors } from '../contract';
import { getStockedProduct, listStock, saveProduct } from '../contract/staff-catalogue';
import { bootShop } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootShop();
afterAll(() => server.stop());

const open = (route, as) => openApp(route, { server, domains: [shopDomain, paymentsDomain], as });
const asStaff = (route) => openConsole(route, { server, domains: [shopConsole], as: server.staff });

async function press(user, name, role = 'button') {
  await waitFor(() => expect(screen.getByRole(role, { name })).toBeEnabled());
  await user.click(screen.getByRole(role, { name }));
}

async function fill(user, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await user.click(await screen.findByLabelText(label));
    await user.paste(text);
  }
}

async function reprice({ id }, priceSatang) {
  const form = await server.staff.call(getStockedProduct, { id });
  await server.staff.call(saveProduct, {
    ...form,
    variants: [{ ...form.variants[0], priceSatang }],
  });
}

test('both languages are complete', () => {
  expect(localeProblems({ th, en }, shopErrors.codes)).toEqual([]);
  expect(localeProblems({ th: consoleTh, en: consoleEn }, shopStaffErrors.codes)).toEqual([]);
});

test('a price that changed after the cart was filled is shown before payment', async () => {
  const product = await server.addProduct(10_000, 5);
  const buyer = await server.addBuyer();
  const { user } = await open(`/product?id=${product.id}&bot=bot7`, buyer);
  await sees('Earn 2.00 points cashback');
  await press(user, 'Add to cart');
  await reprice(product, 12_000);
  await press(user, 'Cart: 1', 'link');
  await sees('The price has changed from ฿100.00 to ฿120.00.');

  await reprice(product, 13_000);
  await press(user, 'Place order, ฿160.00');
  await sees(/A price has just changed/);
  await press(user, 'Place order, ฿170.00');
  await sees('Choose how to pay');
  const { items } = await buyer.call(listOrders, {});
  expect(items).toMatchObject([{ status: 'waiting', totalSatang: 17_000 }]);
  const { payment } = await buyer.call(getOrder, items[0]);
  expect((await server.payments.read(server.db, payment.id)).affiliateCode).toBe('BOT7');
});

test('a paid order is cancelled, refunded and put in the cart again', async () => {
  const product = await server.addProduct(10_000, 5);
  const buyer = await server.addBuyer();
  await server.order(buyer, [product], { choice: { source: 'points' } });
  const { user } = await open('/purchase_history?status=paid', buyer);
  await press(user, /Order \d+/, 'link');
  await press(user, 'Cancel order');
  await press(user, 'Yes, cancel it');
  await sees('This order was cancelled.');
  await sees('Credit note');
  expect((await buyer.balances()).points).toBe(500_000);
  await press(user, 'Buy again');
  await sees('Place order, ฿140.00');
});

test('a company’s tax-invoice address is checked, saved and removed', async () => {
  const buyer = await server.addBuyer();
  const { user } = await open('/add_invoice_address', buyer);
  await press(user, 'Company', 'radio');
  await press(user, 'Branch', 'radio');
  await fill(user, {
    'Company name': 'บริษัท น้ำใจ จำกัด',
    'Tax ID': '0-1055-99000-01',
    'Branch number': '๑๒',
    'House number': '1',
    Postcode: '10500',
    Subdistrict: 'แขวงสีลม',
    District: 'บางรัก',
    Province: 'กทม',
  });
  await press(user, 'Save address');
  await sees(/not a valid 13-digit tax ID/);
  await fill(user, { 'Tax ID': '-9' });
  await press(user, 'Save address');
  await sees('0105599000019 · Branch 00012');
  await sees('1 แขวงสีลม เขตบางรัก กรุงเทพมหานคร 10500');
  await press(user, 'Remove');
  await user.click(
    within(await screen.findByRole('dialog')).getByRole('button', { name: 'Remove' }),
  );
  await sees('No address yet');
  expect((await buyer.call(listAddresses, {})).ship).toHaveLength(1);
});

test('staff add a category and a product in it', async () => {
  const categories = await asStaff('/categories');
  await press(categories.user, 'Add a category');
  await fill(categories.user, { 'Name (Thai)': 'ขนม', 'Name (English)': 'Snacks' });
  await press(categories.user, 'Save');
  await sees('Snacks');

  const { user } = await asStaff('/products/new');
  await fill(user, {
    'Name (Thai)': 'ทองม้วน',
    'Name (English)': 'Crisp rolls',
    'Product code': 'roll',
    SKU: 'roll-1',
    Price: '฿๔๕.๕๐',
    Stock: '12',
  });
  await user.selectOptions(screen.getByLabelText('Category'), 'Snacks');
  await press(user, 'Save');
  await press(user, 'Crisp rolls', 'link');
  expect(await screen.findByLabelText('Price')).toHaveValue('45.50');
  expect((await server.staff.call(listStock, { search: 'ทองม้วน' })).items).toMatchObject([
    { code: 'ROLL', categoryId: 1, variants: [{ sku: 'ROLL-1', stock: 12 }] },
  ]);
});
