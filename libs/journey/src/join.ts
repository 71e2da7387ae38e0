import { expect, type Page } from '@playwright/test';
import { enterPin, press } from './steps';

export interface Newcomer {
  lineUserId: string;
  /** In its clean form, as the sandbox's inbox knows it. */
  mobile: string;
  /** A foreigner's, as an ISO code. */
  nationality?: string;
  gender: 'Male' | 'Female';
  birthDate: string;
  pin: string;
  /** The form's other text fields, by their English labels. */
  fields: Record<string, string>;
}

/** Called on each screen of a flow. It must leave the page in English. */
export type OnScreen = (name: string) => Promise<void>;

export const PASSWORD = 'Correct horse 7';

export const CITIZEN: Newcomer = {
  lineUserId: 'demo-new',
  mobile: '0812345678',
  pin: '739164',
  gender: 'Female',
  birthDate: '13/04/2528',
  fields: {
    'Citizen ID': '1-1017-00207-03-0',
    'First name in Thai': 'มาลี',
    'Last name in Thai': 'ใจดี',
    'First name in English': 'Malee',
    'Last name in English': 'Jaidee',
    Email: 'malee@example.com',
  },
};

export const FOREIGNER: Newcomer = {
  lineUserId: 'Uvisitor',
  mobile: '+628123456789',
  pin: '482915',
  nationality: 'ID',
  gender: 'Male',
  birthDate: '1947',
  fields: {
    'Passport number': 'X1234567',
    'First name in English': 'Sukarno',
    Email: 'sukarno@example.com',
  },
};

const fill = (page: Page, label: string, text: string): Promise<void> =>
  page.getByLabel(label, { exact: true }).fill(text);

/** Taps "Request OTP" until one is sent, since a number gets only one a minute. */
export async function requestOtp(page: Page): Promise<void> {
  await expect(async () => {
    const reply = page.waitForResponse(/request(Mobile)?Otp$/);
    await press(page, 'Request OTP');
    expect((await reply).status()).toBe(200);
  }).toPass({ intervals: [3000], timeout: 80_000 });
  await expect(page.getByLabel('OTP code')).toBeVisible();
}

export async function confirmOtp(page: Page, mobile: string): Promise<void> {
  await page.getByLabel('OTP code', { exact: true }).waitFor();
  const inbox = await page.request.get('/sandbox/api/sms', { params: { to: mobile } });
  const [latest] = (await inbox.json()) as { text: string }[];
  await fill(page, 'OTP code', /\d{6}/.exec(latest?.text ?? '')?.[0] ?? '');
  await press(page, 'Confirm');
}

/** From `/register_main` in English, to being logged in. */
export async function register(page: Page, newcomer: Newcomer, onScreen?: OnScreen): Promise<void> {
  const { mobile, nationality, gender, birthDate, pin, fields } = newcomer;
  await page.getByRole('radio', { name: nationality ? /^Foreigner/ : /^Thai citizen/ }).check();
  await page.getByRole('checkbox').check();
  await onScreen?.('choice');
  await press(page, 'Next');

  await fill(page, 'Mobile number', mobile);
  await onScreen?.('mobile');
  await requestOtp(page);
  await onScreen?.('otp');
  await confirmOtp(page, mobile);

  const passwords = { Password: PASSWORD, 'Confirm password': PASSWORD };
  for (const [label, text] of Object.entries({
    ...fields,
    'Date of birth': birthDate,
    ...passwords,
  }))
    await fill(page, label, text);
  if (nationality) await page.getByLabel('Nationality').selectOption(nationality);
  await page.getByRole('radio', { name: gender, exact: true }).check();
  await onScreen?.('details');
  const hasCode = await page.getByLabel('Promotion code').inputValue();
  await press(page, 'Next');
  if (!hasCode) await press(page, 'Use the default code');

  await enterPin(page, pin);
  await expect(page.getByText('confirm new PIN code')).toBeVisible();
  await onScreen?.('pin');
  await enterPin(page, pin);
  await page.waitForURL((url) => !url.pathname.startsWith('/register'));
}

/** From `/forget_password` in English, to being logged in with `newPin`. It may wait a minute. */
export async function recoverPin(
  page: Page,
  { mobile, gender, birthDate }: Newcomer,
  newPin: string,
  onScreen?: OnScreen,
): Promise<void> {
  await expect(page.getByText(`xxx-xxx-${mobile.slice(-4)}`)).toBeVisible();
  await onScreen?.('request');
  await requestOtp(page);
  await confirmOtp(page, mobile);

  await fill(page, 'Date of birth', birthDate);
  await page.getByRole('radio', { name: gender, exact: true }).check();
  await onScreen?.('answer');
  await press(page, 'Confirm');

  await expect(page.getByText('new PIN code')).toBeVisible();
  await onScreen?.('pin');
  await enterPin(page, newPin);
  await expect(page.getByText('Your new PIN is set')).toBeVisible();
  await onScreen?.('done');
  await page.getByRole('link', { name: 'Login' }).click();
  await enterPin(page, newPin);
  await page.waitForURL((url) => url.pathname !== '/login');
}
