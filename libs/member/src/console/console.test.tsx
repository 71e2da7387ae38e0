// @vitest-environment jsdom
import { staffConsole } from '@krapao/staff/console';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { DAY_MS } from '@krapao/thai';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { supportErrors } from '../contract/support';
import { requireMember } from '../server/read-member';
import { bootWithMembers } from '../testing';
import { memberConsole } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWithMembers({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());
const asker = await addStaff(server, 'support');
const approver = await addStaff(server, 'support');

const open = (route, as) =>
  openConsole(route, { server, domains: [staffConsole, memberConsole], as });

test('both languages have every key and error', () => {
  expect(localeProblems({ th, en }, supportErrors.codes)).toEqual([]);
});

test('a passport number finds its member, stays out of the address, and shows only on request', async () => {
  await server.addMember({
    firstNameEn: 'Alex',
    birthDate: '1947',
    identity: { kind: 'passport', number: 'AB1234567' },
  });
  await server.addMember({ firstNameEn: 'Other' });
  const { user } = await open('/members', asker);
  await sees('Other Member');
  await user.type(screen.getByRole('searchbox'), 'AB1234567{Enter}');
  await waitFor(() => expect(screen.getAllByRole('row')).toHaveLength(2));
  expect(location.search).toBe('');

  await user.click(screen.getByText('Alex Member'));
  await sees('1947');
  expect(screen.queryByText('AB1234567')).toBeNull();
  await user.click(await button('Show (this is logged)'));
  await sees('AB1234567');
  history.back();
  expect(await screen.findByRole('searchbox')).toHaveValue('AB1234567');
});

test('one person asks for a new mobile number, and another approves it', async () => {
  const member = await server.addMember();
  const other = await server.addMember();
  let { user } = await open(`/members/${member.id}`, asker);
  await user.click(await button('Change mobile'));
  await user.click(await button('Ask for approval'));
  const [mobile, reason] = ['New mobile number', 'Reason'].map((label) =>
    screen.getByLabelText(label),
  );
  await waitFor(() => expect(mobile).toHaveAccessibleDescription(/10-digit/));
  expect(reason).toBeInvalid();
  await user.type(reason, 'Came in');
  await user.type(mobile, `${other.mobile}{Enter}`);
  await sees('A member already has that number.');
  await user.clear(mobile);
  await user.type(mobile, '099 000 1111{Enter}');
  await sees(/A colleague can now approve/);
  await user.click(screen.getByRole('link', { name: 'Approvals' }));
  await button('Withdraw');
  expect(screen.queryByRole('button', { name: 'Approve' })).toBeNull();

  ({ user } = await open('/approvals', approver));
  await user.click(await button('Approve'));
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Approve' }));
  await user.click(await screen.findByRole('cell', { name: 'Approved' }));
  await user.click(screen.getByText('View'));
  await sees(/1111/);
  server.clock.advance(DAY_MS);
  await server.runSchedule('member.carry-out-recoveries');
  expect((await requireMember(server.db, member.id)).mobile).toBe('0990001111');
});
