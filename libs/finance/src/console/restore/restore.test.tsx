// @vitest-environment jsdom
import { appSettings, numberedSeries } from '@krapao/http';
import { getProfile } from '@krapao/member/contract';
import { bootWithPayments } from '@krapao/payments/testing';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { refused } from '@krapao/testing/refusals';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor } from '@testing-library/react';
import { afterAll, expect, test, vi } from 'vitest';
import { financeConsole } from '..';
import { requestRelease } from '../../contract';
import { financeModule, holdAfterRestore } from '../../server';

const resume = vi.fn();
const list = async () => [{ series: 'INV2569', last: 40 }];
const invoices = { name: 'invoices', extensions: [numberedSeries.extend({ list, resume })] };
const server = await bootWithPayments({
  modules: (platform) => [financeModule(platform), invoices],
});
afterAll(() => server.stop());
const finance = await addStaff(server, 'finance');

const open = () => openConsole('/restore', { server, domains: [financeConsole], as: finance });

test('without a restore there is nothing to release', async () => {
  await open();
  await sees('Nothing is held after a restore.');
  await refused(finance.call(requestRelease, { lastNumbers: [], reason: 'Why not' }), 'not_held');
});

test('the hold outlasts the maintenance switch, and takes two people and each last number', async () => {
  const member = await server.addMember();
  await server.db.transaction(holdAfterRestore);
  await server.set(appSettings.maintenance, false);
  await refused(member.call(getProfile, {}), 'maintenance');
  const withoutNumbers = { lastNumbers: [], reason: 'In a hurry' };
  await refused(finance.call(requestRelease, withoutNumbers), 'last_number_too_low');

  const { user } = await open();
  await user.click(await button('Release'));
  const field = await screen.findByLabelText('Last number given in INV2569');
  await user.type(screen.getByLabelText('Reason'), 'Statements match');
  for (const own of screen.getAllByLabelText(/^Last number given in (ABB|TAX|CRN|FEE)/))
    await user.type(own, '0');
  await user.type(field, '39{Enter}');
  await sees('The last number in INV2569 must be at least 40.');
  await user.clear(field);
  await user.type(field, 'inv2569-0000๔๗{Enter}');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await refused(approveLatest(finance), 'own_request');
  await refused(member.call(getProfile, {}), 'maintenance');

  await approveLatest(await addStaff(server, 'finance'));
  expect(resume).toHaveBeenCalledExactlyOnceWith(expect.anything(), 'INV2569', 47);
  expect(await member.call(getProfile, {})).toMatchObject({ memberId: member.id });
});
