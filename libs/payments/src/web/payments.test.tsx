// @vitest-environment jsdom
import { setTimeout } from 'node:timers/promises';
import { openApp } from '@krapao/frame/testing';
import { setFault } from '@krapao/http/stand-in';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { MINUTE_MS } from '@krapao/thai';
import { screen, waitFor } from '@testing-library/react';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { paymentsDomain } from '.';
import { getPayment, paymentErrors } from '../contract';
import { bootWithPayments } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWithPayments();
afterAll(() => server.stop());

const open = (route, as) => openApp(route, { server, domains: [paymentsDomain], as });
const radio = (name) => screen.findByRole('radio', { name });

const arrivesAt = (route) => waitFor(() => expect(location.pathname + location.search).toBe(route));

test('a member pays part in points and the rest by QR, and the screen turns by itself', async () => {
  const payer = await server.addPayer({ card: 100, points: 3000 });
  const { id } = await server.sell(payer, 10_000);
  const { user, enterPin } = await open(`/sof?id=${id}`, payer);
  expect(await radio(/GCARD.*Not enough: you have ฿1.00/)).toBeDisabled();
  await user.click(await radio(/PromptPay/));
  await user.click(screen.getByLabelText('Pay part with points'));
  const share = screen.getByLabelText('Part paid with points (baht)');
  await user.clear(share);
  await user.type(share, '31');
  expect(share).toHaveAccessibleDescription('Enter an amount up to ฿30.00.');
  expect(await button('Pay ฿100.00')).toBeDisabled();
  await user.clear(share);
  await user.type(share, '๒๕');
  await user.click(await button('Pay ฿100.00'));
  await enterPin(payer.pin);

  await screen.findByRole('img', { name: 'PromptPay QR' });
  await sees('฿75.00');
  await server.payOutside(payer, id);
  await sees('Payment completed');
  expect(await payer.balances()).toEqual({ card: 100, points: 500 });
});

test('a wrong PIN can be corrected, and the card then leads to the seller’s receipt', async () => {
  const payer = await server.addPayer({ card: 20_000 });
  const { id } = await server.sell(payer, 19_900);
  const { user, enterPin } = await open(`/credit_sof?id=${id}`, payer);
  expect(await radio(/Points.*Not opened yet/)).toBeDisabled();
  await user.click(await radio(/GCARD/));
  await user.click(await button('Pay ฿199.00'));
  await enterPin('135790');
  await screen.findByRole('alert');
  await enterPin(payer.pin);
  await arrivesAt('/receipt?order=1');
  expect((await payer.balances()).card).toBe(100);
});

test('the store’s chooser hands the choice back to one of our routes', async () => {
  const payer = await server.addPayer({ points: 9000 });
  const { user } = await open('/scan_sof?seller=test&amount=5000&next=/slip%3Fqr%3D7', payer);
  await user.click(await radio(/Points/));
  await user.click(await button('Next'));
  await arrivesAt('/slip?qr=7&source=points&rate=100');
  await open('/scan_sof?seller=test&amount=5000&next=https://example.invalid/', payer);
  await sees('Nothing to pay here');
});

test('a provider’s outage offers a retry, and the payment can be cancelled', async () => {
  const payer = await server.addPayer();
  const { id } = await server.sell(payer, 5000, { source: 'wechat_pay' });
  await setFault(server.db, 'scb', 'failing');
  const { user } = await open(`/scb_wechat_pay?id=${id}`, payer);
  await sees(/provider did not answer/);
  await setFault(server.db, 'scb', 'none');
  await user.click(await button('Try again'));
  await screen.findByRole('img', { name: 'WeChat Pay QR' });
  await user.click(await button('Cancel this payment'));
  await user.click(await button('Yes, cancel it'));
  await sees('The payment was cancelled');
});

test('a guest can check our slips, and is asked to log in for a payment', async () => {
  const payer = await server.addPayer({ card: 9000, points: 500 });
  const { id, transactionId } = await server.sell(payer, 4550, {
    source: 'card',
    pointsSatang: 500,
  });
  const { user } = await open('/slip?ref=MADEUP');
  await sees('We have no record of this slip');
  await user.type(
    screen.getByLabelText('Check another reference'),
    ` ${transactionId.toLowerCase()}{Enter}`,
  );
  await sees('This slip is real');
  await sees('฿45.50');
  await open(`/payment?id=${id}`);
  await sees('Log in to see this payment');
});

test('a payment past its time shows as timed out, without waiting for the sweep', async () => {
  const payer = await server.addPayer();
  const { id } = await server.sell(payer, 5000, { source: 'scb_easy' });
  server.clock.advance(16 * MINUTE_MS);
  await open(`/scb_easy_app?id=${id}`, payer);
  await sees('The payment timed out');
});

test('both languages are complete', () => {
  expect(localeProblems({ th, en }, paymentErrors.codes)).toEqual([]);
});

test.each(['once', 'never'])(
  'a declined card says so, and another can pay (callback: %s)',
  async (callback) => {
    const payer = await server.addPayer();
    const { id } = await server.sell(payer, 5000, { source: 'bank_card' });
    await server.payOutside(payer, id, { decline: 'yes', callback });
    const { user } = await open(`/payment?id=${id}`, payer);
    await sees('The bank declined your card');
    expect(screen.queryByText(/Waiting for payment/)).toBeNull();

    await user.click(screen.getByRole('link', { name: 'Try again' }));
    await radio(/Bank card/);
    await waitFor(async () => expect(await button('Pay ฿50.00')).toBeEnabled());
    await user.click(await button('Pay ฿50.00'));
    await sees(/Waiting for payment/);
    await server.payOutside(payer, id);
    await sees('Payment completed');
  },
);

test('on a slow network, the QR follows the choice and not the chooser again', async () => {
  const payer = await server.addPayer({ card: 0 });
  const { id } = await server.sell(payer, 10_000);
  const { user } = await open(`/sof?id=${id}`, payer);
  await user.click(await radio(/PromptPay/));
  const realFetch = fetch;
  const slow = vi.spyOn(globalThis, 'fetch').mockImplementation(async (request, init) => {
    if (request.url?.endsWith(getPayment.path)) await setTimeout(1000);
    return realFetch(request, init);
  });
  onTestFinished(() => slow.mockRestore());
  await user.click(await button('Pay ฿100.00'));
  expect(await screen.findByRole('img', { name: 'PromptPay QR' })).toBeVisible();
});
