// @vitest-environment jsdom
import { commonReasons, openAccount, post, systemAccount } from '@krapao/ledger';
import { testReason } from '@krapao/ledger/testing';
import { bootWithPayments } from '@krapao/payments/testing';
import { staffConsole } from '@krapao/staff/console';
import { listApprovals, listAudit } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { financeConsole } from '.';
import { financeErrors, requestAdjustment } from '../contract';
import { financeModule } from '../server';
import en from './locales/en.json';
import th from './locales/th.json';

const CARD_NO = '9764100000000017';
const holders = new Map();
const server = await bootWithPayments({
  modules: (platform) => [
    financeModule(platform, { holderOfCard: async (_db, cardNo) => holders.get(cardNo) }),
  ],
});
afterAll(() => server.stop());
const finance = await addStaff(server, 'finance');
const second = await addStaff(server, 'finance');

const open = (route) => openConsole(route, { server, domains: [financeConsole], as: finance });

test('points are adjusted from the ledger, once a second person approves', async () => {
  const holder = await server.addPayer({ card: 100, points: 5000 });
  holders.set(CARD_NO, holder.id);
  const { user } = await open('/ledger?search=9764-1000-0000-0017');
  const accounts = await screen.findByRole('table', { name: 'Accounts' });
  await user.click(
    within(within(accounts).getByRole('row', { name: /Points/ })).getByRole('button', {
      name: 'Adjust',
    }),
  );
  await user.click(screen.getByLabelText('Take away'));
  await user.type(screen.getByLabelText('Amount'), '๑๒.๕๐');
  await user.type(screen.getByLabelText('Reason'), 'Ticket 7');
  await user.click(await button('Ask for approval'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await expect(approveLatest(finance)).rejects.toMatchObject({ code: 'own_request' });
  expect((await holder.balances()).points).toBe(5000);
  await approveLatest(second);
  expect((await holder.balances()).points).toBe(3750);
  expect((await server.lineMessagesOf(holder.lineUserId))[0]).toContain('-12.50 พอยต์');
  await open(`/ledger?search=${holder.id}`);
  await sees('-12.50');

  const tooMuch = { accountId: holder.accounts.card, direction: 'take', amount: 101, reason: 'x' };
  await expect(finance.call(requestAdjustment, tooMuch)).rejects.toMatchObject({
    code: 'adjustment_overdraws',
  });
});

test.each([
  ['en', ['Refund', 'Main balance', 'Fee income']],
  ['th', ['คืนเงิน', 'ยอดหลัก', 'รายได้ค่าธรรมเนียม']],
])(
  'the ledger is in words (%s), or spelt out where no running library has any',
  async (language, words) => {
    const [refund, main, fees] = words;
    const holder = await server.addMember();
    const { reference } = await server.db.transaction(async (tx) => {
      const to = await openAccount(tx, { ownerId: holder.id, asset: 'baht', name: 'wallet' });
      const move = { to, amount: 1 };
      const moves = [
        { ...move, from: await systemAccount(tx, 'baht', 'fee-income') },
        {
          ...move,
          from: await systemAccount(tx, 'baht', 'new-fund'),
          reason: testReason('new_reason'),
        },
      ];
      const paid = await post(tx, { reason: testReason('new_reason'), moves });
      return post(tx, { reason: commonReasons.refund, undoes: paid.reference, moves });
    });
    const options = { server, domains: [financeConsole], as: finance, language };
    await openConsole(`/ledger?search=${reference}`, options);
    for (const name of [refund, main, `${holder.id} ${main}`, fees, 'New fund', 'New reason'])
      await screen.findAllByRole('cell', { name });
  },
);

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, financeErrors.codes)).toEqual([]);
});

test('an adjustment’s request names its member, and its audit entry outlives them without their data', async () => {
  const admin = await addStaff(server, 'admin');
  const holder = await server.addPayer({ card: 100 });
  await server.db.query(`update member.members set first_name_en = 'Somsri' where id = $1`, [
    holder.id,
  ]);
  const [{ id: accountId }] = await server.db.query(
    `select id from ledger.accounts where owner_id = $1 and asset = 'baht'`,
    [holder.id],
  );
  const reason = `Somsri rang from ${holder.mobile} about ticket 8`;
  await finance.call(requestAdjustment, { accountId, direction: 'add', amount: 25_050, reason });
  const [{ members, summary }] = (await second.call(listApprovals, {})).items;
  expect(members[0].en).toMatch(/^Somsri/);
  expect(summary.th).toContain(`${holder.id} (Test purse) +250.50`);
  await approveLatest(second);

  await openConsole('/audit?search=somsri+250.50&action=wallet.adjust', {
    server,
    domains: [staffConsole, financeConsole],
    as: admin,
  });
  await sees(new RegExp(`Member: ${holder.id} · Somsri`));
  await sees(/^Amount: ฿250\.50, Reason: ••• rang from ••• about ticket 8, Asked by: finance/);

  await server.db.query('update member.members set deleted_at = now() where id = $1', [holder.id]);
  const { items } = await admin.call(listAudit, { search: holder.id });
  expect(items).toHaveLength(2);
  expect(JSON.stringify(items)).not.toMatch(new RegExp(`Somsri|${holder.mobile}`));
});
