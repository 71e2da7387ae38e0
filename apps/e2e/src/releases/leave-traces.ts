import type { Page } from '@playwright/test';
import { CARDS, enterPin, logIn, PIN, send, sendOneBaht } from '@krapao/journey';
import { logInByCode, logInMember } from './read-back';

export const USED_KEY = 'a-key-used-before-the-upgrade';

async function saveTypedAccount(
  url: string,
  who: string,
  mobile: string,
  name: string,
): Promise<void> {
  const session = await logInMember(url, who);
  const { otpRef } = await send<{ otpRef: string }>(
    url,
    'wallet/requestOtp',
    { purpose: 'payout_account', pinCode: PIN },
    session,
  );
  const [sms] = (await (await fetch(`${url}/sandbox/api/sms?to=${mobile}`)).json()) as {
    text: string;
  }[];
  const account = {
    type: 'mobile',
    number: '0812345678',
    prefix: 'other',
    firstName: name,
    lastName: 'Sample',
  };
  const otpPin = /\d{6}/.exec(sms?.text ?? '')?.[0];
  await send(url, 'wallet/savePayoutAccount', { ...account, otpRef, otpPin }, session);
}

/** An invitation with no second admin, a setting past its bounds, and a terminated identity. */
async function actAsAdmin(url: string, memberId: string): Promise<void> {
  const officer = await logInByCode(url, 'admin', 'code');
  await send(
    url,
    'staff/invite',
    { username: 'invited', name: 'Invited Sample', roles: ['admin'] },
    officer,
  );
  await send(url, 'staff/changeSetting', { key: 'pos.refundDays', value: 1e9 }, officer);
  await send(url, 'webkyc/review/claim', { memberId, claimed: true }, officer);
  const { revision } = await send<{ revision: number }>(
    url,
    'webkyc/review/case',
    { memberId },
    officer,
  );
  const decision = { action: 'terminate', reason: 'A forged document' };
  await send(url, 'webkyc/review/decide', { memberId, revision, decision }, officer);
}

/** Adds to the demo's history what an upgrade has to carry over or mend. Gives the used key's transaction. */
export async function leaveTraces(url: string): Promise<string> {
  const session = await logInMember(url, 'verified');
  const { transactionId } = await sendOneBaht(url, { ...session, idempotencyKey: USED_KEY });
  await saveTypedAccount(url, 'corporate', '0800000005', 'Wipa');
  await actAsAdmin(url, '9000000000005');
  return transactionId;
}

/** Leaves English, a cart, and a transfer whose reply never came. Gives the local storage. */
export async function leaveBrowserTraces(page: Page): Promise<Record<string, string>> {
  const press = (name: string | RegExp): Promise<void> =>
    page.getByRole('button', { name }).last().click();
  await logIn(page, 'demo-verified');
  await page.goto('/products');
  await page.getByRole('link', { name: /honey/ }).click();
  await press(/Add to cart/);

  await page.goto(`/transfer?to=${CARDS.merchant}`);
  await page.getByLabel('Amount').fill('7.77');
  await press('Next');
  await press('Confirm transfer');
  await page.route('**/wallet/transfer', (route) => route.fetch().then(() => route.abort()));
  await page.route('**/request/outcome', (route) => route.abort());
  await enterPin(page);
  await page.getByText(/checking whether it went through/).waitFor();
  return page.evaluate(() => ({ ...localStorage }));
}
