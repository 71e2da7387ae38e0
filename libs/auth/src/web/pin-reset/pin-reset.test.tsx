// @vitest-environment jsdom
import { setFault } from '@krapao/http/stand-in';
import { verifyPin } from '@krapao/member/server';
import { MINUTE_MS } from '@krapao/thai';
import { loseReplies } from '@krapao/testing/lose-replies';
import { fireEvent, screen } from '@testing-library/react';
import { afterAll, expect, test, vi } from 'vitest';
import { login, resetNewPin, verifyOtp } from '../../contract';
import { bootAuth, NEW_PIN } from '../../testing';
import { openAuth, toastOf } from '../../testing/screens';

const server = await bootAuth();
afterAll(() => server.stop());

async function reachQuestion({ lineUserId, mobile }) {
  const app = await openAuth(server, '/forget_password', { lineUserId });
  await app.press('Request OTP');
  await app.enterOtp(mobile);
  await app.press('Female');
  return app;
}

test('a member who is locked out, with only a birth year, gets back in by the five steps', async () => {
  const { lineUserId, mobile } = await server.addMember({ birthDate: '1947' });
  for (let tried = 0; tried < 5; tried++)
    await server.guest(lineUserId).send(login.path, { pinCode: '111112' });
  const { press, fill, enterOtp, enterPin } = await openAuth(server, '/wanted', { lineUserId });
  await press('Set a new PIN');
  expect(await screen.findByText(`xxx-xxx-${mobile.slice(-4)}`)).toBeVisible();
  await press('Request OTP');
  await fill({ 'OTP code': '12345' });
  expect(screen.getByText('Confirm')).toBeDisabled();
  await enterOtp(mobile);

  await press('Female');
  await press('Confirm');
  await screen.findByText('Please enter your date of birth.');
  await fill({ 'Date of birth': '2490' });
  await press('Confirm');
  await enterPin('123456');
  expect(await toastOf(/can’t repeat or run in sequence/)).toBe('warning');
  await enterPin(NEW_PIN);
  await screen.findByText('Step 5 of 5');
  await press('Login');
  await enterPin(NEW_PIN);
  expect(await screen.findByText('The wanted page')).toBeVisible();
});

test('an outage and a wrong code are warnings, and an expired code is an error', async () => {
  const { lineUserId, mobile } = await server.addMember();
  const { press, enterOtp } = await openAuth(server, '/forget_password', { lineUserId });
  await setFault(server.db, 'sms', 'failing');
  await press('Request OTP');
  expect(await toastOf(/couldn’t send the OTP/)).toBe('warning');
  await setFault(server.db, 'sms', 'none');
  server.logs.length = 0;

  await press('Request OTP');
  await screen.findByText('Step 2 of 5');
  await enterOtp(mobile, (await server.otpOf(mobile)) === '000000' ? '000001' : '000000');
  expect(await toastOf('Invalid otp code. Please try again.')).toBe('warning');
  server.clock.advance(5 * MINUTE_MS);
  await enterOtp(mobile);
  expect(await toastOf('otp code expired')).toBe('error');
});

test('a wrong answer and its lock are warnings, and a lost connection is an error', async () => {
  const member = await server.addMember();
  const { press } = await reachQuestion(member);
  fireEvent.change(screen.getByLabelText('Pick from a calendar'), {
    target: { value: '1990-01-02' },
  });
  expect(screen.getByLabelText('Date of birth')).toHaveValue('02/01/1990');
  await press('Confirm');
  expect(await toastOf('Your birth day, month or year is incorrect.')).toBe('warning');
  const [until] = (await screen.findByText(/Check the gender too/)).textContent.match(/\d\d:\d\d/);
  server.clock.advance(5 * MINUTE_MS);
  await press('Confirm');
  expect(await toastOf(/wait 30 minutes after a wrong answer/)).toBe('warning');
  await screen.findByText(`You can answer again at ${until}.`);

  const offline = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
  await press('Confirm');
  expect(await toastOf(/connect/i)).toBe('error');
  offline.mockRestore();

  const code = await server.otpOf(member.mobile);
  await (
    await openAuth(server, '/forget_password', { lineUserId: member.lineUserId })
  ).press('Request OTP');
  await screen.findByText(`You can answer again at ${until}.`);
  expect(await server.otpOf(member.mobile)).toBe(code);
  await screen.findByText(/reach support|Contact support/);
});

test('a step that took too long starts the flow again', async () => {
  const { fill, press } = await reachQuestion(await server.addMember());
  await fill({ 'Date of birth': '01021990' });
  server.clock.advance(10 * MINUTE_MS);
  await press('Confirm');
  expect(await screen.findByText('Step 1 of 5')).toBeVisible();
});

test('a logged-in member confirms the new PIN, and a mismatch is an error', async () => {
  const member = await server.addMember();
  const { press, enterOtp, enterPin } = await openAuth(server, '/change_pin', member);
  await press('Request OTP');
  await enterOtp(member.mobile);
  await screen.findByText('new PIN code');
  await enterPin(NEW_PIN);
  await screen.findByText('confirm new PIN code');
  await enterPin('739165');
  expect(await toastOf(/PIN codes don’t match/)).toBe('error');
  expect(await screen.findByLabelText('0 of 6 digits entered')).toBeVisible();
  await enterPin(NEW_PIN);
  expect(await screen.findByText('Your new PIN is set')).toBeVisible();
  await verifyPin(server.db, server.keys, member.id, NEW_PIN);
});

test('a reload at each step of Forgot PIN carries on, and a lost reply costs no code', async () => {
  const { lineUserId, mobile, id } = await server.addMember();
  const app = await openAuth(server, '/forget_password', { lineUserId });
  async function reloadAt(step) {
    await screen.findByText(`Step ${step} of 5`);
    app.reload();
    await screen.findByText(`Step ${step} of 5`);
  }
  await app.press('Request OTP');
  await reloadAt(2);
  loseReplies(verifyOtp);
  await app.enterOtp(mobile);
  await reloadAt(3);
  await app.press('Female');
  await app.fill({ 'Date of birth': '01021990' });
  await app.press('Confirm');
  await reloadAt(4);
  await app.enterPin(NEW_PIN);
  await screen.findByText('Step 5 of 5');
  await verifyPin(server.db, server.keys, id, NEW_PIN);
});

test('Change PIN shows its failure, and finds out that the PIN had changed', async () => {
  const member = await server.addMember();
  const { press, enterOtp, enterPin } = await openAuth(server, '/change_pin', member);
  async function choose() {
    await screen.findByText('new PIN code');
    await enterPin(NEW_PIN);
    await screen.findByText('confirm new PIN code');
    await enterPin(NEW_PIN);
  }
  await press('Request OTP');
  await enterOtp(member.mobile);
  loseReplies(resetNewPin, 3);
  await choose();
  await screen.findByText('new PIN code');
  expect(await toastOf(/connect/i)).toBe('error');
  await choose();
  expect(await screen.findByText('Your new PIN is set')).toBeVisible();
});
