// @vitest-environment jsdom
import { secureStorage } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { useMemberSession } from '@krapao/member/web';
import { checkPayment } from '@krapao/payments/contract';
import { paymentsDomain } from '@krapao/payments/web';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor } from '@testing-library/react';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { walletDomain } from '.';
import {
  freezeCard,
  getCard,
  notebookErrors,
  payoutErrors,
  printedCardErrors,
  revealCvv,
  topUp,
  topUpErrors,
  transfer,
  walletErrors,
} from '../contract';
import { cardNumberOf } from '../server/card/issue-card';
import { activationCodeOf, issueBatch } from '../server/printed-card/batches';
import { walletSettings } from '../server/settings';
import { bootWallet } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWallet();
afterAll(() => server.stop());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const open = (route, as) => openApp(route, { server, domains: [walletDomain, paymentsDomain], as });

async function review(from, to, amount) {
  const app = await open(`/transfer?to=${to.cardNo}`, from);
  await app.user.type(await screen.findByLabelText('Amount'), amount);
  await app.user.click(await button('Next'));
  await app.user.click(await button('Confirm transfer'));
  return app;
}

test('the form says beside each field what is wrong, and keeps what was typed', async () => {
  const { user } = await open('/transfer', await server.addHolder(1000));
  await user.click(await button('Next'));
  const to = screen.getByLabelText('Receiver’s card number');
  const amount = screen.getByLabelText('Amount');
  await waitFor(() => expect(to).toHaveAccessibleDescription('Enter the receiver’s card number.'));
  expect(amount).toHaveAccessibleDescription(/above 0/);

  await user.type(to, '1234');
  await user.type(amount, '฿10.01');
  expect(to).toHaveAccessibleDescription(/isn’t valid/);
  expect(amount).toHaveAccessibleDescription('Not enough balance. You have ฿10.00.');

  await user.clear(to);
  await user.type(to, cardNumberOf('404'));
  await user.type(amount, '{Backspace}');
  await user.click(await button('Next'));
  await waitFor(() =>
    expect(to).toHaveAccessibleDescription('We can’t find a card with that number.'),
  );
  expect(amount).toHaveValue('฿10.0');
  expect(to.value).toMatch(/^9764 0000 0000 404\d$/);
});

test('Back from the review keeps the receiver who was typed over a link’s, and the amount', async () => {
  const from = await server.addHolder(5000);
  const linked = await server.addHolder();
  const typed = await server.addHolder();
  const { user, reload } = await open(`/transfer?to=${linked.cardNo}`, from);
  await user.type(await screen.findByLabelText('Amount'), '12');
  reload();
  await user.clear(await screen.findByLabelText('Receiver’s card number'));
  await user.paste(typed.cardNo);
  await user.click(await button('Next'));
  await button('Confirm transfer');
  history.back();
  expect(await screen.findByLabelText('Amount')).toHaveValue('12.00');
  expect(screen.getByLabelText('Receiver’s card number').value.replaceAll(' ', '')).toBe(
    typed.cardNo,
  );
});

test('a wrong PIN can be corrected, and no PIN reaches storage', async () => {
  const from = await server.addHolder(5000);
  const to = await server.addHolder();
  const stored = vi.spyOn(secureStorage, 'setItem');
  const { enterPin } = await review(from, to, '19.99');
  await enterPin('000001');
  await sees('Wrong PIN. Tries left: 4');
  await enterPin(from.pin);

  await sees('Transfer successful');
  expect(await to.balance()).toBe(1999);
  expect(JSON.stringify(stored.mock.calls)).toContain('wallet.transfer');
  expect(JSON.stringify(stored.mock.calls)).not.toContain(from.pin);
});

test('a refusal at the last step is shown, with a way back to the filled form', async () => {
  const from = await server.addHolder(5000);
  const to = await server.addHolder();
  const { user, enterPin } = await review(from, to, '50');
  await from.call(transfer, { toCardNo: to.cardNo, amountSatang: 1, pinCode: from.pin });
  await enterPin(from.pin);
  await sees('Not enough balance. You have ฿49.99.');
  await user.click(screen.getByRole('link', { name: 'Edit' }));
  expect(await screen.findByLabelText('Amount')).toHaveValue('50.00');
});

test('a transfer that never arrived is said to have failed, and can be confirmed again', async () => {
  const from = await server.addHolder(5000);
  const to = await server.addHolder();
  const { user, enterPin } = await review(from, to, '1');
  const realFetch = fetch;
  const offline = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((request, init) =>
      request.url?.endsWith('/transfer')
        ? Promise.reject(new TypeError('offline'))
        : realFetch(request, init),
    );
  await enterPin(from.pin);
  await sees(/checking whether it went through/);
  await sees(/The transfer failed, and nothing left your card/);

  offline.mockRestore();
  await user.click(await button('Confirm transfer'));
  await enterPin(from.pin);
  await sees('Transfer successful');
  expect(await to.balance()).toBe(100);
});

test('a verified member opens a card, freezes it, and unfreezes it with the PIN', async () => {
  const member = await server.addMember();
  const { user, enterPin } = await open('/gcard', member);
  await user.click(await button('Open my GCARD'));
  await user.click(await button(/^Freeze card/));
  await user.click(await button('Freeze now'));
  await sees('Your card is frozen');
  expect(useMemberSession.getState()).toMatchObject({
    cardNo: expect.stringMatching(/^9764\d{12}$/),
    cardStatus: false,
  });

  await user.click(await button('Unfreeze card'));
  await enterPin(member.pin);
  await sees('Your card is unfrozen');
  expect(useMemberSession.getState().cardStatus).toBe(true);
});

test('the CVV shows after the PIN, for 60 seconds', async () => {
  const holder = await server.addHolder();
  const { cvv } = await holder.call(revealCvv, { pinCode: holder.pin });
  const { user, enterPin } = await open('/gcard', holder);
  await user.click(await button('Show CVV'));
  await enterPin(holder.pin);
  await sees(cvv);
  vi.setSystemTime(Date.now() + 60_000);
  await button('Show CVV');
  expect(screen.queryByText(cvv)).toBeNull();
});

test('the transfer screen says why a card cannot be used', async () => {
  const frozen = await server.addHolder();
  await frozen.call(freezeCard, {});
  for (const [member, why] of [
    [frozen, 'Frozen'],
    [await server.addMember({ tier: 'unverified' }), 'Verify your identity first'],
    [await server.addMember({ nationality: 'GB' }), /isn’t available to foreigners/],
  ]) {
    await open('/transfer', member);
    await sees(why);
  }
});

test('history loads more, filters through the address, and has an empty state', async () => {
  const from = await server.addHolder(77_700);
  const to = await server.addHolder();
  for (let i = 0; i < 30; i++)
    await from.call(transfer, { toCardNo: to.cardNo, amountSatang: 1, pinCode: from.pin });
  const { user } = await open('/card_history', from);
  await user.click(await button('Show more'));
  await sees('+฿777.00');
  await user.click(await button('Failed'));
  await sees('Nothing matches these filters');
  expect(location.search).toBe('?status=fail');

  await open('/card_history', await server.addHolder());
  await sees('Nothing here yet');
});

async function enterOtp(user, member) {
  const field = await screen.findByLabelText(/code|otp/i, {
    selector: '[autocomplete=one-time-code]',
  });
  await user.type(field, `${await server.otpOf(member.mobile)}{Enter}`);
}

test('points become card balance at the rate shown, if there are enough', async () => {
  const holder = await server.addHolder(0, {}, 25_000);
  const { user, enterPin } = await open('/deposit_with_point', holder);
  await sees('1 point = ฿1.00');
  await user.click(await button('฿300'));
  await user.click(await button('Next'));
  await sees('You don’t have enough points for this top-up.');
  await user.click(await button('฿100'));
  await user.click(await button('Next'));
  await user.click(await button('Confirm top-up'));
  await enterPin(holder.pin);
  await sees('Top-up successful');
  expect([await holder.balance(), (await holder.balances()).points]).toEqual([10_000, 15_000]);
});

test.each(['/payment?id=', '/deposit_confirm?payment='])(
  'a top-up’s slip at %s shows the fee, and what reached the card',
  async (route) => {
    const holder = await server.addHolder();
    await server.set(walletSettings.topUpFee, 1025);
    const order = { amountSatang: 20_000, choice: { source: 'promptpay' } };
    const { paymentId } = await holder.call(topUp, order);
    await server.set(walletSettings.topUpFee, 0);
    await server.payOutside(holder, paymentId);
    await holder.call(checkPayment, { paymentId });
    await open(route + paymentId, holder);
    await sees('฿210.25');
    expect(screen.getByText('Fee').nextSibling).toHaveTextContent('฿10.25');
    expect(screen.getByText('Amount after the fee').nextSibling).toHaveTextContent('฿200.00');
  },
);

test('a closing withdrawal takes the last satang, free', async () => {
  const holder = await server.addHolder(137);
  await server.addAccount(holder);
  const { user, enterPin } = await open('/payout?closing=1', holder);
  await user.click(await button('Next'));
  await user.click(await button('Confirm withdrawal'));
  await enterPin(holder.pin);
  await sees('Withdrawal pending');
  await sees('฿1.37');
  expect(screen.getByRole('link', { name: 'Back to account deletion' })).toBeVisible();
  expect(await holder.balance()).toBe(0);
});

test('an account is made the main one, edited into another name, and removed', async () => {
  const holder = await server.addHolder();
  await server.addAccount(holder);
  const id = await server.addAccount(holder, {
    type: 'bank',
    bankCode: '004',
    number: '1234567890',
  });
  const { user, enterPin } = await open(`/bank_account_detail?id=${id}`, holder);
  await user.click(await button('Make it my main account'));
  await sees(/This is your main account/);
  await user.click(screen.getByRole('link', { name: 'Edit account' }));
  await user.type(await screen.findByLabelText('First name'), 'y');
  await user.click(await button('Save account'));
  await enterPin(holder.pin);
  await enterOtp(user, holder);
  await sees('Add a picture that shows its holder');
  await sees('Kasikornbank •••• 7890');
  await user.click(await button('Remove this account'));
  await user.click(await button('Remove it'));
  await sees('Main');
  expect(screen.queryByText(/7890/)).toBeNull();
});

test('a receiver is saved by member id, renamed, and picked for a transfer', async () => {
  const holder = await server.addHolder();
  const friend = await server.addHolder();
  let { user } = await open('/add_book_account', holder);
  await user.type(await screen.findByLabelText('Card number or member ID'), friend.id);
  await user.type(screen.getByLabelText('Nickname'), 'Mum');
  await user.click(await button('Save'));
  await user.click(await button(/^Mum/));
  await user.click(await button('Rename'));
  await user.type(screen.getByLabelText('Nickname'), 'my{Enter}');
  await button(/^Mummy/);
  await user.type(screen.getByRole('searchbox'), 'dad');
  await sees('Nobody matches that.');

  ({ user } = await open('/transfer', holder));
  await user.click(await button('Saved receivers'));
  await user.click(await button(/^Mummy/));
  expect(screen.getByLabelText('Receiver’s card number').value.replaceAll(' ', '')).toBe(
    friend.cardNo,
  );
});

test('a printed card is linked with its code and an OTP, and the balance stays', async () => {
  const holder = await server.addHolder(4200);
  await server.db.transaction((tx) => issueBatch(tx, 'Test', 1));
  const [{ card_no: cardNo }] = await server.db.query('select card_no from wallet.printed_cards');
  const { user } = await open('/link-card', holder);
  await user.type(await screen.findByLabelText('Number on the card'), cardNo);
  await user.type(screen.getByLabelText('Activation code'), '00000000{Enter}');
  await sees('That code doesn’t belong to that card.');
  await user.clear(screen.getByLabelText('Activation code'));
  await user.keyboard(`${activationCodeOf(server.keys, cardNo)}{Enter}`);
  await enterOtp(user, holder);
  await sees('Your card is linked');
  expect(await holder.call(getCard, {})).toMatchObject({ cardNo, availableSatang: 4200 });
});

test('the card PIN is chosen twice, and saved with the app PIN and an OTP', async () => {
  const holder = await server.addHolder();
  const { user, enterPin } = await open('/change_password_atm', holder);
  await enterPin('111111');
  await sees(/too easy to guess/);
  for (const pin of ['907153', '907153', holder.pin]) await enterPin(pin);
  await enterOtp(user, holder);
  await sees('Your card PIN is set');
  await open('/change_password_atm', holder);
  await sees(/You last set it on/);
});

test('a screen opened without its draft or id leads somewhere sensible', async () => {
  const holder = await server.addHolder();
  for (const [route, heading] of [
    ['/transfer_confirm', 'Transfer'],
    ['/deposit_confirm', 'Top up'],
    ['/payout_confirm', 'Withdraw'],
    ['/payout/bill?id=NONE', 'Card history'],
    ['/edit_bank_account?id=NONE', 'Bank accounts'],
    ['/card_report_detail?month=1999-01', 'Monthly report'],
    ['/card_history_detail', 'Card history'],
    ['/card_history_detail?id=NONE', 'We can’t find that transaction'],
  ]) {
    await open(route, holder);
    expect(await screen.findByRole('heading', { name: heading })).toBeVisible();
  }
});

test('both languages have every key and error code', () => {
  const catalogues = [walletErrors, payoutErrors, notebookErrors, printedCardErrors, topUpErrors];
  expect(
    localeProblems(
      { th, en },
      catalogues.flatMap(({ codes }) => codes),
    ),
  ).toEqual([]);
});

test('a receipt is typed with no AI, rounded as the till did, and a dish is divided later', async () => {
  const { user } = await open('/request?receipt', await server.addHolder());
  const type = async (label, text) => user.type(await screen.findByLabelText(label), text);
  await type('Dish 1', 'Mistake');
  expect(screen.queryByText('Photograph the receipt')).toBeNull();
  await user.click(await button('Add a dish'));
  await type('Dish 2', 'Soup');
  await type('Price 2', '฿๓๐๐.๔๐');
  await user.click(await button('Remove dish 1'));
  await waitFor(() => expect(screen.getByLabelText('Dish 1')).toHaveValue('Soup'));
  await type('VAT', '19.65');
  await type('Receipt total', '300');
  await sees('The lines come to ฿320.05, which is ฿20.05 too much.');
  await user.click(screen.getByLabelText('The prices include VAT'));
  await user.click(await screen.findByLabelText('The restaurant rounded by -฿0.40'));
  await sees('The lines add up to ฿300.00.');
  await user.click(await button('Create the split'));

  await user.click(await button('Divide Soup'));
  await type('Portions', '{Backspace}3');
  await user.click(await button('Save'));
  await user.click(await screen.findByRole('checkbox', { name: /3 of 3 left/ }));
  await sees('฿100.00');
});
