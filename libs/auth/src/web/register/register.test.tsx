// @vitest-environment jsdom
import { secureStorage } from '@krapao/api-client';
import { findMember, updateMember } from '@krapao/member/server';
import { MINUTE_MS } from '@krapao/thai';
import { loseReplies } from '@krapao/testing/lose-replies';
import { screen, waitFor } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { register } from '../../contract';
import { bootAuth, NEW_PIN, newCitizenId, newMobile, PASSWORD } from '../../testing';
import { openAuth, toastOf } from '../../testing/screens';
import { useJoining } from '../store';

const server = await bootAuth();
afterAll(() => server.stop());

const ACCEPT = 'I accept the terms of use and the privacy policy';
const PROMOTION = 'Promotion code (optional)';
const SHARED = {
  'Date of birth': '1/2/2533',
  Email: 'malee@example.com',
  Password: PASSWORD,
  'Confirm password': PASSWORD,
};
const citizen = () => ({
  'Citizen ID': newCitizenId(),
  'First name in Thai': 'มาลี',
  'Last name in Thai': 'ใจดี',
  'First name in English': 'Malee',
  'Last name in English': 'Jaidee',
  ...SHARED,
});
const recordOf = (mobile) => findMember(server.db, { mobile });
const expectError = (label, text) =>
  waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(text));

async function passOtp(route, mobile) {
  const app = await openAuth(server, route, server.guest());
  await app.press(ACCEPT);
  await app.press('Next');
  await app.fill({ 'Mobile number': mobile });
  await app.press('Request OTP');
  await app.enterOtp(mobile);
  return app;
}

async function choosePin({ enterPin }) {
  await enterPin(NEW_PIN);
  await screen.findByText('confirm new PIN code');
  await enterPin(NEW_PIN);
}

test('an invitation and the page first asked for last from the link to the end', async () => {
  const recommender = await server.addMember({ promotionCode: 'ABC234' });
  const mobile = newMobile();
  const details = citizen();
  const app = await passOtp('/register_main?promo=abc234&next=%2Fwanted', mobile);
  expect(await screen.findByLabelText(PROMOTION)).toHaveValue('ABC234');
  await app.fill(details);
  expect(screen.getByText('1 February 1990')).toBeVisible();
  await app.press('Female');
  await app.press('Next');

  await app.enterPin('111111');
  expect(await screen.findByText('A PIN can’t repeat or run in sequence.')).toBeVisible();
  const stored = secureStorage
    .keys()
    .map((key) => secureStorage.getItem(key))
    .join();
  expect(stored).toContain('ABC234');
  for (const secret of [PASSWORD, details['Citizen ID']]) expect(stored).not.toContain(secret);

  await choosePin(app);
  expect(await screen.findByText('The wanted page')).toBeVisible();
  expect(await recordOf(mobile)).toMatchObject({ recommenderId: recommender.id, gender: 'F' });
  expect(useJoining.getState()).toEqual(useJoining.getInitialState());
});

test('errors show beside their fields, and nothing typed is lost to them or to a second OTP', async () => {
  const mobile = newMobile();
  const details = citizen();
  const recommender = await server.addMember({ promotionCode: 'DEF567' });
  const app = await passOtp('/register_main', mobile);
  await app.fill({
    ...details,
    'Citizen ID': '1234567890123',
    'First name in English': 'มาลี',
    'Date of birth': '2199',
    'Confirm password': 'x',
  });
  await app.press('Next');
  await expectError('Citizen ID', /isn’t a valid citizen ID/);
  await expectError('First name in English', /English letters/);
  await expectError('Date of birth', /can’t be in the future/);
  await expectError('Confirm password', /don’t match/);
  expect(screen.getByText('Please choose one.')).toBeVisible();

  await app.fill({ ...details, [PROMOTION]: 'DEF567' });
  await app.press('Female');
  await app.press('Next');
  await screen.findByText('new PIN code');
  await server.db.transaction((tx) => updateMember(tx, recommender.id, { status: 'terminated' }));
  await choosePin(app);
  await expectError(PROMOTION, 'Promotion code not found.');

  await app.fill({ [PROMOTION]: '' });
  await app.press('Next');
  server.clock.advance(30 * MINUTE_MS);
  await app.press('Use the default code');
  expect(await toastOf(/confirm your number again/)).toBe('warning');
  await app.press('Request OTP');
  await app.enterOtp(mobile);
  await screen.findByLabelText('Citizen ID');
  for (const [label, value] of Object.entries({ ...details, [PROMOTION]: 'KRAPAO' }))
    expect(screen.getByLabelText(label)).toHaveValue(value);
  await app.press('Next');
  await choosePin(app);
  await screen.findByText('Home');
  expect(await recordOf(mobile)).toMatchObject({ recommenderId: null, gender: 'F' });
});

test('a foreigner’s link asks for the terms first, and takes one name and a foreign number', async () => {
  const app = await openAuth(server, '/register_national', server.guest());
  await app.press('Next');
  expect(await screen.findByText('Please accept them to go on.')).toBeVisible();
  await app.press(ACCEPT);
  await app.press('Next');
  await app.fill({ 'Mobile number': '12345' });
  await app.press('Request OTP');
  await expectError('Mobile number', /Enter a mobile number/);
  await app.fill({ 'Mobile number': '+62 812 3456 789' });
  await app.press('Request OTP');
  await app.press('Use another number');
  await app.press('Request OTP');
  await app.enterOtp('+628123456789');

  await app.fill({ 'Passport number': 'x1234567', 'First name in English': 'Sukarno', ...SHARED });
  await app.user.selectOptions(screen.getByLabelText('Nationality'), 'ID');
  await app.press('Male');
  await app.press('Next');
  await app.press('Use the default code');
  await choosePin(app);
  await screen.findByText('Home');
  expect(await recordOf('+628123456789')).toMatchObject({ nationality: 'ID', lastNameEn: '' });
});

test('an old member is recognised, and claims the membership', async () => {
  const number = newCitizenId();
  const old = await server.addOldMember({ identity: { kind: 'citizen', number } });
  const app = await passOtp('/register_main', old.mobile);
  await screen.findByText('Welcome back');
  await app.fill({ 'Citizen ID': newCitizenId(), ...SHARED });
  await app.press('Next');
  await expectError('Citizen ID', /doesn’t match the phone/);
  await app.fill({ 'Citizen ID': number });
  await app.press('Next');
  await choosePin(app);
  await screen.findByText('Home');
  expect(await recordOf(old.mobile)).toMatchObject({ id: old.id, email: SHARED.Email });
});

test('a member’s number leads on to the move, and a bound LINE account to the login', async () => {
  const { mobile, lineUserId } = await server.addMember({ password: PASSWORD });
  const { press } = await passOtp('/register_main', mobile);
  await screen.findByText('You’re already a member');
  await press('Move to this LINE account');
  expect(await screen.findByText('Enter your password')).toBeVisible();

  await openAuth(server, '/register_thai', { lineUserId });
  expect(await screen.findByText(/already bound to another mobile or email/)).toBeVisible();
  expect(screen.getByText('Login')).toHaveAttribute('href', '/login');
});

test('a reload loses only the secrets, and a lost reply still ends in a session', async () => {
  const mobile = newMobile();
  const details = { ...citizen(), Email: 'reload@example.com' };
  const app = await openAuth(server, '/register_main', server.guest());
  await app.press(ACCEPT);
  await app.press('Next');
  await app.fill({ 'Mobile number': mobile });
  await app.press('Request OTP');
  await screen.findByLabelText('OTP code');
  app.reload();
  await app.enterOtp(mobile);
  await app.fill(details);
  await app.press('Female');
  app.reload();

  expect(await screen.findByLabelText('First name in Thai')).toHaveValue('มาลี');
  expect(screen.getByLabelText('Citizen ID')).toHaveValue('');
  expect(screen.getByLabelText('Password')).toHaveValue('');
  await app.fill({
    'Citizen ID': details['Citizen ID'],
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  });
  await app.press('Next');
  await app.press('Use the default code');
  loseReplies(register);
  await choosePin(app);
  expect(await screen.findByText('Home')).toBeVisible();
  expect(await recordOf(mobile)).toMatchObject({ firstNameTh: 'มาลี' });
});
