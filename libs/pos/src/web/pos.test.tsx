// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { startSession } from '@krapao/member/server';
import { fundPurse } from '@krapao/payments/testing';
import { paymentsDomain } from '@krapao/payments/web';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { MINUTE_MS } from '@krapao/thai';
import { act, screen, waitFor, within } from '@testing-library/react';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { posConsole } from '../console';
import consoleEn from '../console/locales/en.json';
import consoleTh from '../console/locales/th.json';
import { createBill, deleteQr, getStore, payStore, posErrors } from '../contract';
import { updateStore } from '../server/stores/rows';
import { askMerchantApi, AT_STORE, bootPos, purchase } from '../testing';
import { posDomain } from '.';
import en from './locales/en.json';
import th from './locales/th.json';
import { firstOffer } from './poster/first-offer';
import { readScanned } from './scan/read-scanned';
import { usePaymentDraft } from './store';

const server = await bootPos();
const payer = await server.addPayer({ card: 100_000, points: 100_000 });
afterAll(() => server.stop());

let here;
beforeEach(() => {
  here = AT_STORE;
  navigator.geolocation = {
    getCurrentPosition: (found, failed) =>
      here ? found({ coords: { ...here, accuracy: 10 } }) : failed(),
  };
});
afterEach(() => {
  delete navigator.geolocation;
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const open = (route, as) => openApp(route, { server, domains: [posDomain, paymentsDomain], as });
const closes = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
const manage = ({ storeId, owner }, rest = '') =>
  open(`/report_mypos_detail?id=${storeId}${rest}`, owner);
const sell = (store, satang) => payer.call(payStore, purchase(payer, store, satang));

test('a poster keeps the owner’s choice of offer, even of none, until they start another', () => {
  const chose = (offerId) => ({ offerId, offered: ['2', '1'] });
  expect(firstOffer(['2', '1'])).toBe('2');
  expect(firstOffer(['2', '1'], chose('1'))).toBe('1');
  expect(firstOffer(['2', '1'], chose(''))).toBe('');
  expect(firstOffer(['1'], chose('2'))).toBe('');
  expect(firstOffer(['3', '2', '1'], chose(''))).toBe('3');
});

test('both languages have every text', () => {
  expect(localeProblems({ th, en }, posErrors.codes)).toEqual([]);
  expect(localeProblems({ th: consoleTh, en: consoleEn })).toEqual([]);
});

test.each([
  ['/scan_with_point?qr=abc', { code: 'abc' }],
  ['https://liff.line.me/1-a/transfer?to=1', { route: '/transfer?to=1' }],
  ['https://liff.line.me/1-a?promo=ABC123', { route: '/?promo=ABC123' }],
  ['/point_transfer?to=1', { route: '/point_transfer?to=1' }],
  ['/slip?ref=1', { route: '/slip?ref=1' }],
  ['9764 0000 0000 0015', { route: '/transfer?to=9764000000000015' }],
  ['/delete_account', null],
  ['https://example.com/transfer?to=1', null],
  ['https://liff.line.me/1-ab/transfer?to=1', null],
  ['https://liff.line.me/1-a//example.com/transfer', null],
  ['|099400016550100\r1\r\r0', { route: '/bills?code=%7C099400016550100%0D1%0D%0D0' }],
  ['hello', null],
])('scanning %s gives %o', (text, expected) => {
  expect(readScanned(text.replace(/^\//, `${location.origin}/`), '1-a')).toEqual(expected);
});

test('a QR that cannot be paid says why', async () => {
  const store = await server.addStore();
  const { owner, storeId } = store;
  const bill = await owner.call(createBill, { storeId, amountSatang: 100 });
  const says = async (code, text, as = payer) => {
    await open(`/scan_qr_confirm?qr=${code}`, as);
    await sees(text);
  };
  await says('made-up', /can’t read this QR/);
  await says(store.code, /can’t pay your own store/, owner);
  server.clock.advance(15 * MINUTE_MS);
  await says(bill.code, /has expired/);
  server.clock.set(new Date());
  await owner.call(deleteQr, { storeId, code: store.code });
  await says(store.code, /has deleted this QR/);

  const farDay = new Date().getUTCDay() < 3 ? 'fri' : 'mon';
  const closed = await server.addStore({
    hours: { [farDay]: { opens: '08:00', closes: '09:00' } },
  });
  await says(closed.code, /closed at this hour/);
});

test('GPS, area and limit are checked before the PIN, and what was typed stays', async () => {
  const store = await server.addStore({ dailyLimitSatang: 5000 });
  here = undefined;
  const { user, enterPin } = await open(`/scan_with_point?qr=${store.code}`, payer);
  await user.type(await screen.findByLabelText('Amount (baht)'), '๕๐๐');
  for (const [position, text] of [
    [undefined, /Turn on GPS/],
    [{ latitude: 18.79, longitude: 98.98 }, /outside the payment area.*200 m/],
    [AT_STORE, /over its daily limit/],
  ]) {
    here = position;
    await user.click(await button('Pay with points'));
    await sees(text);
  }
  await user.type(screen.getByLabelText('Amount (baht)'), '{Backspace}{Enter}');
  await user.click(await button('Pay ฿50.00'));
  await enterPin(payer.pin);
  await sees('Payment at Noodle House');
  expect(await store.owner.balances()).toEqual({ card: 0, points: 4825 });
});

test('a card that is not ready is refused, and another way is offered', async () => {
  const store = await server.addStore();
  const cardless = await server.addPayer({ points: 5000 });
  const { user, enterPin } = await open('/scan_qr_confirm?source=card', cardless);
  const scanned = { code: store.code, storeName: 'Noodle House' };
  act(() => usePaymentDraft.save({ scanned, amountSatang: 100 }));
  await user.click(await button('Pay ฿1.00'));
  await enterPin(cardless.pin);
  await sees(/Your GCARD isn’t ready/);
  expect(screen.getByRole('link', { name: 'Pay another way' })).toBeVisible();
});

test('a guest sees the store, and logs in to come back to it', async () => {
  const { code } = await server.addStore();
  await open(`/scan_with_point?qr=${code}`, { idToken: await server.idTokenOf('Uguest') });
  await sees('Noodle House');
  expect(screen.getByRole('link', { name: 'Log in to pay' }).search).toContain(code);
});

test('the live screen says when it is cut off, and then catches up', async () => {
  const store = await server.addStore();
  await manage(store);
  await sees(/^Live/);
  const realFetch = fetch;
  const cut = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((request, ...rest) =>
      request.url?.includes('posBackend')
        ? Promise.reject(new TypeError('Failed to fetch'))
        : realFetch(request, ...rest),
    );
  await sell(store, 1000);
  await sell(store, 2000);
  await screen.findByText(/No connection/, {}, { timeout: 10_000 });
  cut.mockRestore();
  await sees('Received ฿20.00');
  await sees('and 1 more before it');
  await sees('+฿10.00');
  await sees('฿49,970.00 left of today’s ฿50,000.00 limit');
});

test('it pauses when left alone, until the next tap', async () => {
  const store = await server.addStore();
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const leaveAlone = () => act(timers.mock.calls.findLast(([, ms]) => ms === 15 * MINUTE_MS)[0]);
  const { user } = await manage(store);
  await sees(/^Live/);
  leaveAlone();
  await sees(/Paused after 15 minutes/);
  await user.click(screen.getByText(/Paused after/));
  await sell(store, 500);
  await sees('Received ฿5.00');
});

test('an owner replaces the QR, and sets hours that pass midnight', async () => {
  const store = await server.addStore({ hours: {} });
  const { user } = await manage(store, '&tab=qr');
  await user.click(await button('Delete this QR'));
  await user.click(await button('Confirm'));
  await user.click(await button('Create the store’s QR'));
  await screen.findByRole('img', { name: 'The store’s QR' });

  await user.click(await button('Set opening hours'));
  await user.click(await screen.findByRole('checkbox', { name: 'Monday' }));
  await user.clear(screen.getByLabelText('Closes'));
  await user.type(screen.getByLabelText('Closes'), '02:00');
  await user.click(await button('Save'));
  await button('Charge an amount');
  const { hours } = await store.owner.call(getStore, { storeId: store.storeId });
  expect([hours.mon, hours.tue]).toEqual([undefined, { opens: '08:00', closes: '02:00' }]);
});

test('staff fail a store, verify it when it is sent again, limit it and suspend it', async () => {
  const store = await server.addStore({ verification: 'pending' });
  const as = await addStaff(server, 'shop');
  async function inConsole(action, submit, fill) {
    const route = `/stores?search=${store.owner.id}`;
    const { user } = await openConsole(route, { server, domains: [posConsole], as });
    await user.click(await button(action));
    await fill?.(user);
    await user.click(
      await within(screen.getByRole('dialog')).findByRole('button', { name: submit }),
    );
    await closes();
  }
  await inConsole('Review', 'Reject', async (user) => {
    await user.click(await screen.findByLabelText('Reject'));
    await user.type(screen.getByLabelText('Reason'), 'No sign');
  });
  const { user } = await manage(store);
  await sees('Verification failed: No sign');
  await user.click(await button(/Send for verification/));
  await sees(/Waiting for an officer/);

  await inConsole('Review', 'Verify');
  await inConsole('Limit', 'Save', async (user) => {
    await user.clear(screen.getByLabelText(/Daily sales limit/));
    await user.keyboard('฿1,200');
  });
  await inConsole('Suspend', 'Suspend', (user) =>
    user.type(screen.getByLabelText('Reason'), 'Fraud'),
  );
  expect(await store.owner.call(getStore, { storeId: store.storeId })).toMatchObject({
    verification: 'verified',
    dailyLimitSatang: 120_000,
    suspension: 'Fraud',
    ready: false,
  });
  expect(await server.lineMessagesOf(store.owner.lineUserId)).toHaveLength(4);
});

test('a printed QR offers the card beside points, unless the store takes only points', async () => {
  const store = await server.addStore();
  const { user, enterPin } = await open(`/scan_with_point?qr=${store.code}`, payer);
  await user.type(await screen.findByLabelText('Amount (baht)'), '10');
  await button('Pay with points');
  await user.click(await button('Pay with GCARD'));
  await user.click(await button('Pay ฿10.00'));
  await enterPin(payer.pin);
  await sees('Payment completed');
  expect(await store.owner.balances()).toEqual({ card: 965, points: 0 });

  const { id: ownerId } = await server.addPayer({ points: 0 });
  await server.db.transaction((tx) => updateStore(tx, { id: store.storeId }, { ownerId }));
  for (const route of ['/scan_with_point', '/scan_qr_confirm']) {
    await open(`${route}?qr=${store.code}`, payer);
    await sees('This store takes only points.');
    await button('Pay with points');
    expect(screen.queryByRole('button', { name: /GCARD|Next/ })).toBeNull();
  }
});

test('the live screen notices closing, opening and the new day by itself', async () => {
  const store = await server.addStore({
    hours: { mon: { opens: '08:00', closes: '23:55' }, tue: { opens: '00:05', closes: '20:00' } },
  });
  server.clock.set('2031-03-03T23:50:00+07:00');
  const sessionOf = async ({ id }) => ({ token: await startSession(server.db, id) });
  await server.call(payStore, purchase(payer, store, 4200), await sessionOf(payer));
  await manage({ ...store, owner: await sessionOf(store.owner) });
  const today = async (amount) =>
    waitFor(() => expect(screen.getByText('Sales today').parentElement).toHaveTextContent(amount));
  await today('฿42.00');

  server.clock.set('2031-03-03T23:56:00+07:00');
  await sees(/outside your opening hours/);
  server.clock.set('2031-03-04T00:01:00+07:00');
  await today('฿0.00');
  server.clock.set('2031-03-04T00:06:00+07:00');
  await waitFor(() => expect(screen.queryByText(/outside your opening hours/)).toBeNull());
  server.clock.set(new Date());
});

test('an owner makes a key that is shown once, and tops up the points fund', async () => {
  const store = await server.addStore();
  await server.db.transaction((tx) => fundPurse(tx, store.owner.id, 'baht', 50_000));
  const { user } = await manage(store, '&tab=api');
  async function enterPin(pin) {
    for (const digit of pin) await user.click(await button(digit));
  }
  await user.click(await button('New key'));
  await user.type(await screen.findByLabelText('Name'), 'Website{Enter}');
  await enterPin(store.owner.pin);
  const { textContent: key } = await screen.findByText(/^kp_/);
  expect((await askMerchantApi({ url: server.url, key }, 'GET /charges')).status).toBe(200);
  await user.click(await button('Done'));
  await sees(new RegExp(`…${key.slice(-4)}`));
  expect(screen.queryByText(key)).toBeNull();

  await user.click(await button('Money'));
  await user.click(await button('Add to the fund'));
  await user.type(await screen.findByLabelText('Amount (baht)'), '๓๐๐{Enter}');
  await user.click(await button('Confirm'));
  await enterPin(store.owner.pin);
  await sees('฿300.00 has been moved');
  expect((await store.owner.balances()).card).toBe(20_000);
});
