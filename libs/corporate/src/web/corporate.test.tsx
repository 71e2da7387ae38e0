// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { bootWithPayments } from '@krapao/payments/testing';
import { paymentsDomain } from '@krapao/payments/web';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { afterAll, afterEach, expect, test } from 'vitest';
import { corporateDomain } from '.';
import { corporateConsole } from '../console';
import staffEn from '../console/locales/en.json';
import staffTh from '../console/locales/th.json';
import * as calls from '../contract';
import { corporateModule } from '../server';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWithPayments({
  modules: (platform, payments) => [
    corporateModule(platform, payments, async () => ({ satangPerCredit: 100 })),
  ],
});
afterAll(() => server.stop());
afterEach(() => delete navigator.geolocation);
const finance = await addStaff(server, 'finance');
const open = (route, as) =>
  openApp(route, { server, domains: [corporateDomain, paymentsDomain], as });
const closes = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

async function found(kind = 'company') {
  const terms = { name: 'Acme', kind, seats: 5, lastDay: '2099-01-01', suspended: false };
  const { corpId } = await finance.call(calls.createLicence, terms);
  const admin = await server.addPayer({ card: 50_000 }, { firstNameEn: 'Ada' });
  await finance.call(calls.nameAdmin, { corpId, mobile: admin.mobile });
  return { corpId, admin, code: (await admin.call(calls.getRoster, {})).code };
}

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, calls.corporateErrors.codes)).toEqual([]);
  expect(localeProblems({ th: staffTh, en: staffEn }, calls.licenceErrors.codes)).toEqual([]);
});

test('a pupil joins by a pasted link, is told the age rule, and leaves', async () => {
  const { code } = await found('school');
  const birthDate = String(new Date().getFullYear() - 15);
  const { user } = await open('/school', await server.addMember({ birthDate }));
  await sees(/You are under 18/);
  const field = await screen.findByLabelText('Invitation code');
  await user.type(field, 'AAAAA-AAAAA{Enter}');
  await sees(/can’t find this invitation/);
  await user.clear(field);
  await user.paste(`https://example.com/school?code=${code}`);
  await user.click(await button('Check code'));
  await user.click(await button('Join'));
  await user.click(await screen.findByRole('link', { name: 'See my allowance' }));
  await sees('Teacher');
  await user.click(await button('Leave this school'));
  await user.click(await button('Leave now'));
  await sees('You’re not in an organisation or school');
});

test('an admin sets a person’s cap and supervisor, then removes them', async () => {
  const { admin, ...invitation } = await found();
  const member = await server.addMember({ firstNameEn: 'Bo' });
  await member.call(calls.join, invitation);
  const { user } = await open('/ai/corporate?tab=people', admin);
  await user.click(await button(/^Bo Member/));
  await user.type(await screen.findByLabelText('Monthly cap (credits)'), '๒๕');
  await user.selectOptions(screen.getByLabelText('Supervisor'), 'Ada Member');
  await user.click(await button('Save'));
  await sees('Used 0.00 of 25.00');
  await closes();
  const { membership } = await member.call(calls.getStanding, {});
  expect(membership.supervisor.en).toBe('Ada Member');
  await user.click(await button(/^Bo Member/));
  await user.click(await button('Remove'));
  await user.click(await button('Remove now'));
  await sees('1 of 5 seats taken');
});

test('checking in needs a position', async () => {
  const { user } = await open('/checkin_checkout', (await found()).admin);
  await user.click(await button('Check in'));
  await sees(/Turn on GPS/);
  const coords = { latitude: 13.75, longitude: 100.5, accuracy: 9 };
  navigator.geolocation = { getCurrentPosition: (give) => give({ coords }) };
  await user.click(await button('Check in'));
  await sees('13.7500, 100.5000 ±9 m');
  await user.click(await button('Check out'));
  await sees('Checked out');
});

test('staff add a corporate and name its first admin', async () => {
  const member = await server.addMember({ firstNameEn: 'First' });
  const { user } = await openConsole('/corporates', {
    server,
    domains: [corporateConsole],
    as: finance,
  });
  await user.click(await button('Add a corporate'));
  await user.type(await screen.findByLabelText('Name'), 'Newco');
  await user.type(screen.getByLabelText('Seats'), '1,200');
  fireEvent.change(screen.getByLabelText('Last day'), { target: { value: '2030-01-31' } });
  await user.click(await button('Save'));
  await sees('0 / 1200');
  await closes();
  await user.click(screen.getAllByRole('button', { name: 'Name an admin' })[0]);
  await user.type(
    await screen.findByLabelText('Member’s mobile number'),
    `${member.mobile}{Enter}`,
  );
  await sees('First Member');
});

test('an invitation can be declined, which takes it off the roster', async () => {
  const { admin } = await found();
  const member = await server.addMember();
  await admin.call(calls.invite, { mobile: member.mobile, corpRole: 'user', capHundredths: null });
  expect(JSON.stringify(await admin.call(calls.getRoster, {}))).toContain(member.mobile);
  const { user } = await open('/ai/join_corporate', member);
  await user.click(await button('Decline the invitation'));
  await waitFor(() => expect(screen.queryByText('Acme')).toBeNull());
  expect(JSON.stringify(await admin.call(calls.getRoster, {}))).not.toContain(member.mobile);
});
