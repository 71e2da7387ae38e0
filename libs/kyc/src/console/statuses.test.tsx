// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { defineSetting } from '@krapao/settings';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { screen } from '@testing-library/react';
import { afterAll, expect, test, vi } from 'vitest';
import { kycConsole } from '.';
import { kycErrors } from '../contract';
import { reviewErrors } from '../contract/review';
import { subWindowSettings } from '../server/liveness/settings';
import { bootKyc } from '../testing';
import { kycDomain } from '../web';
import webEn from '../web/locales/en.json';
import webTh from '../web/locales/th.json';
import en from './locales/en.json';
import th from './locales/th.json';

const pointsLimit = defineSetting({
  key: 'points.dailyLimitUnverified',
  kind: 'hundredths',
  label: { th: 'พอยต์', en: 'Points' },
  initial: 120_000,
  public: true,
});
const server = await bootKyc('pglite', [{ name: 'points', settings: [pointsLimit] }]);
afterAll(() => server.stop());
const officer = await addStaff(server, 'kyc');

async function decideInConsole(member, action, field) {
  const { user } = await openConsole(`/identity/${member.id}`, {
    server,
    domains: [kycConsole],
    as: officer,
  });
  await user.click(await screen.findByText('Claim this case'));
  await user.click(await screen.findByText(action));
  if (field) await user.click(await screen.findByLabelText(field, { selector: 'input' }));
  if (action !== 'Approve') await user.type(await screen.findByLabelText(/^Reason/), 'Blurry');
  await user.click(await screen.findByText('Confirm'));
  await screen.findByText('Claim this case');
}

async function expectPage(member, route, text) {
  const app = await openApp('/kyc/pending', { server, domains: [kycDomain], as: member });
  await screen.findByText(text);
  expect(location.pathname).toBe(route);
  return app;
}

test('both languages have every key and every error', () => {
  expect([...localeProblems({ th, en }), ...localeProblems({ th: webTh, en: webEn })]).toEqual([]);
  expect(Object.keys(webTh.errors)).toEqual(kycErrors.codes);
  expect(Object.keys(th.errors)).toEqual(reviewErrors.codes);
});

test('a foreigner passes through the statuses that an officer can give, each with its page', async () => {
  const member = await server.applied({ passportNo: 'X1234567' }, { nationality: 'JP' });
  await expectPage(member, '/kyc/pending', /We’ll answer by/);
  await decideInConsole(member, 'Ask to contact us');
  await expectPage(member, '/kyc/adjust', 'Contact support');
  await decideInConsole(member, 'Approve');
  await expectPage(member, '/kyc_national/success', /for Thai citizens only/);
  expect(screen.queryByText('Points transfers a day')).toBeNull();
  await decideInConsole(member, 'Terminate');
  await expectPage(member, '/kyc/terminate', 'Reason: Blurry');
  await decideInConsole(member, 'Change risk');
  const { user } = await expectPage(member, '/kyc/riskChange', '1,200 points');
  await user.click(await screen.findByText('Verify again'));
  await screen.findByText('Before you begin');
  expect(location.pathname).toBe('/kyc_national');
});

test('a photo that was sent back must be retaken, by file where there is no live camera', async () => {
  const member = await server.applied();
  await decideInConsole(member, 'Send back', 'Selfie');
  const { user } = await expectPage(member, '/kyc/adjust', 'A photo needs retaking');
  await user.click(await screen.findByText('Correct it now'));
  await user.click(await screen.findByText('Send for review'));
  await screen.findByText('Please take or choose a photo.');
  expect(document.querySelector('input[capture=user]')).not.toBeNull();
});

test('head turns open in a sub-window where allowed, and in the page when it is blocked', async () => {
  await server.set(subWindowSettings[0], true);
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  const member = await server.applied();
  await server.decide(officer, member, {
    action: 'sendBack',
    corrections: [{ field: 'liveness', reason: 'Dark' }],
  });
  const { user } = await openApp('/kyc_adjust', { server, domains: [kycDomain], as: member });
  await screen.findByText('Start');
  // A tap that comes before the spare link has arrived records in the page without trying a popup.
  await vi.waitFor(async () => {
    await user.click(screen.getByText(/^Start( over)?$/));
    expect(open).toHaveBeenCalled();
  }, 15_000);
  await screen.findByText('Photo 1 of 3');
  expect(open.mock.calls[0][0]).toMatch(/^https:\/\/liff-ext\.line\.me\/[^/]+\/ld\?/);
});

test('the phone’s Back goes one step back, where head turns can be taken again', async () => {
  const { user } = await openApp('/kyc', {
    server,
    domains: [kycDomain],
    as: await server.applicant(),
  });
  await screen.findByText('Step 8 of 8');
  history.back();
  await screen.findByText('Step 7 of 8');
  await user.click(await screen.findByText('Take them again'));
  expect(await screen.findByText('Photo 1 of 3')).toBeVisible();
});
