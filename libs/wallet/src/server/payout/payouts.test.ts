import { setTimeout } from 'node:timers/promises';
import { pileUp } from '@krapao/db/testing';
import { readRecords, setFault } from '@krapao/http/stand-in';
import { approveCall, listAlerts, listApprovals } from '@krapao/staff/contract';
import { addStaff } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { bangkokDay, MINUTE_MS } from '@krapao/thai';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { getWithdrawal, transfer, withdraw } from '../../contract';
import { inquirePayout, listPayouts, requestPayoutResolution } from '../../contract/staff';
import { bootWallet } from '../../testing';
import { twoC2pPayouts } from './2c2p-payouts';
import { payoutBook } from './book';
import { payoutFollower } from './follow-payout';
import { NOTIFICATION_PATH } from './gateway';

const BANK = '2c2p-payouts';

describe.runIf(hasPostgres())('payouts, on real PostgreSQL and through 2C2P’s protocol', () => {
  let server, gateway;
  beforeAll(async () => {
    server = await bootWallet('postgres');
    gateway = twoC2pPayouts(server);
  });
  afterAll(() => server.stop());
  beforeEach(() => server.bank('mode', { mode: 'wait' }));

  const times = (count, work) => Promise.all(Array.from({ length: count }, work));
  const follow = (id, through = gateway) => payoutFollower(server.keys, through)(server.db, id);
  async function sweep(afterMs = 3000) {
    server.clock.advance(afterMs);
    await server.runSchedule('wallet.sweep-payouts');
    await server.runJobs();
  }

  /** ฿500 of ฿1,000, not yet sent. `state` is its status, and the card's balance and holds. */
  async function withdrawal() {
    const holder = await server.addHolder(100_000, { language: 'en' });
    const input = {
      accountId: await server.addAccount(holder),
      amountSatang: 50_000,
      pinCode: holder.pin,
    };
    const { transactionId: id } = await holder.call(withdraw, input);
    const state = async () =>
      Object.values(
        (
          await server.db.query(
            'select p.status, balance, held from wallet.payouts p, ledger.accounts a where p.id = $1 and a.id = $2',
            [id, holder.accountId],
          )
        )[0],
      );
    const decide = (result, more) => server.bank('decide', { UTR: id, result, ...more });
    const atBank = () => readRecords(server.db, BANK, { UTR: id });
    return { holder, id, state, decide, atBank };
  }
  const HELD = ['pending', 100_000, 51_200];
  const PAID = ['success', 48_800, 0];
  const FAILED = ['fail', 100_000, 0];
  async function alertsAbout(id) {
    const { items } = await (await addStaff(server, 'finance')).call(listAlerts, {});
    return items.filter(({ text }) => text.en.includes(id)).map(({ text }) => text.en);
  }

  test('with no notification it is paid the same day, and the member is told once', async () => {
    await server.bank('mode', { mode: 'pay' });
    const { holder, id, state } = await withdrawal();
    await server.runJobs();
    await sweep();
    await sweep();
    expect(await state()).toEqual(PAID);
    expect(await holder.call(getWithdrawal, { transactionId: id })).toMatchObject({
      status: 'success',
      amountSatang: -50_000,
      feeSatang: 1200,
    });
    expect(await server.lineMessagesOf(holder.lineUserId)).toEqual([
      expect.stringContaining('฿500.00 has been paid'),
    ]);
    await expect(
      (await server.addHolder()).call(getWithdrawal, { transactionId: id }),
    ).rejects.toMatchObject({ code: 'transaction_not_found' });
  });

  test('a rejection, a return after payment and a refusal each give back amount and fee', async () => {
    const rejected = await withdrawal();
    const returned = await withdrawal();
    await server.runJobs();
    await rejected.decide('reject');
    for (const result of ['pay', 'return', 'return']) {
      await returned.decide(result);
      await server.runJobs();
    }
    await server.bank('mode', { mode: 'low-balance' });
    const refused = await withdrawal();
    await server.runJobs();
    expect([await rejected.state(), await returned.state(), await refused.state()]).toEqual([
      FAILED,
      ['refund', 100_000, 0],
      FAILED,
    ]);
    expect(await alertsAbout(refused.id)).toEqual([expect.stringContaining('our balance')]);
  });

  test('a return that is notified while inquiries fail still gives the money back', async () => {
    const { state, decide } = await withdrawal();
    await server.runJobs();
    await decide('pay');
    await server.runJobs();
    await decide('return');
    await setFault(server.db, BANK, 'failing');
    await server.runJobs();
    await server.runJobs({ retries: true });
    expect(await state()).toEqual(PAID);
    await setFault(server.db, BANK, 'none');
    await server.runJobs({ retries: true });
    expect(await state()).toEqual(['refund', 100_000, 0]);
  });

  test('a timeout keeps the hold, and the inquiry finds that it was paid', async () => {
    await server.bank('mode', { mode: 'lose-reply' });
    const { state, atBank } = await withdrawal();
    await server.runJobs();
    expect(await state()).toEqual(HELD);
    await sweep();
    expect(await state()).toEqual(PAID);
    expect(await atBank()).toHaveLength(1);
  });

  test('through an outage it is held, staff are alerted within the hour, and it is then sent under the same id', async () => {
    await setFault(server.db, BANK, 'failing');
    const { id, state, atBank, decide } = await withdrawal();
    await sweep(30 * MINUTE_MS);
    expect(await alertsAbout(id)).toEqual([]);
    await sweep(12 * MINUTE_MS);
    expect(await alertsAbout(id)).toEqual([expect.stringContaining('hour is nearly up')]);
    expect(await state()).toEqual(HELD);

    await setFault(server.db, BANK, 'none');
    await server.restart();
    await sweep();
    const { items } = await (
      await addStaff(server, 'finance')
    ).call(listPayouts, { status: 'stuck', search: id });
    expect((await atBank()).map(({ key }) => key)).toEqual([items[0].requestId]);
    await decide('pay');
    await server.runJobs();
    expect(await state()).toEqual(PAID);
  });

  test('a no to a second send frees nothing while the first is still on its way', async () => {
    const { id, state, decide } = await withdrawal();
    let delayed;
    const send = async (request) => (
      (delayed = request),
      { outcome: 'unknown', code: 'no answer' }
    );
    await follow(id, { ...gateway, send });
    await server.bank('mode', { mode: 'low-balance' });
    await follow(id);
    expect(await state()).toEqual(HELD);

    await server.bank('mode', { mode: 'wait' });
    await gateway.send(delayed);
    expect(await gateway.send(delayed)).toMatchObject({ code: '8105', outcome: 'unknown' });
    await decide('pay');
    await server.runJobs();
    expect(await state()).toEqual(PAID);
  });

  test('a forged notification, a wrong amount and a wrong key end nothing', async () => {
    const { id, state, decide } = await withdrawal();
    await server.runJobs();
    const forged = await fetch(server.url + NOTIFICATION_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ payload: 'e30.e30.e30' }),
    });
    expect(forged.status).toBe(400);
    await follow(
      id,
      twoC2pPayouts({ ...server, env: { ...server.env, TWOC2P_SECRET_KEY: 'another' } }),
    );
    await decide('pay', { satang: 49_900 });
    await server.runJobs();
    expect(await state()).toEqual(HELD);
    expect(await alertsAbout(id)).toEqual([expect.stringContaining('another amount')]);
    expect(
      await payoutBook(gateway).lines(server.db, bangkokDay(server.clock.now()), (items, check) =>
        Promise.all(items.map(check)),
      ),
    ).toContainEqual({ reference: id, oursSatang: 0, theirsSatang: 49_900 });
  });

  test('parallel answers pay once', async () => {
    const { holder, id, state, decide } = await withdrawal();
    await server.runJobs();
    await decide('pay', { notify: false });
    const lock = `select from wallet.payouts where id = '${id}' for no key update`;
    await pileUp(server.db, lock, 8, () => times(8, () => follow(id)));
    expect(await state()).toEqual(PAID);
    expect(await server.lineMessagesOf(holder.lineUserId)).toHaveLength(1);
  });

  test('staff cannot give back one that 2C2P is still working on, even after an unanswered inquiry', async () => {
    const { id, state, decide } = await withdrawal();
    await server.runJobs();
    await sweep(41 * MINUTE_MS);
    await setFault(server.db, BANK, 'failing');
    await sweep(20 * MINUTE_MS);
    await setFault(server.db, BANK, 'none');
    const request = { transactionId: id, paid: false, reason: 'The member is waiting' };
    await expect(
      (await addStaff(server, 'finance')).call(requestPayoutResolution, request),
    ).rejects.toMatchObject({ code: 'payout_under_way' });
    await decide('pay');
    await server.runJobs();
    expect(await state()).toEqual(PAID);
  });

  test('staff who fail an unknown one while 2C2P pays it are refused, or else alerted', async () => {
    const { id, state, decide } = await withdrawal();
    await server.runJobs();
    await decide('timeout', { notify: false });
    await sweep(41 * MINUTE_MS);
    const asker = await addStaff(server, 'finance');
    const approver = await addStaff(server, 'finance');
    await asker.call(requestPayoutResolution, {
      transactionId: id,
      paid: false,
      reason: 'Ticket 7',
    });
    const [request] = (await approver.call(listApprovals, {})).items;
    await decide('pay', { notify: false });

    const lock = `select from wallet.payouts where id = '${id}' for no key update`;
    const [approval] = await pileUp(server.db, lock, 2, () =>
      Promise.all([
        server.send(approveCall(request).path, { approvalId: request.id }, approver),
        asker.call(inquirePayout, { transactionId: id }),
      ]),
    );
    const contradicted = (await alertsAbout(id)).some((text) => text.includes('now says another'));
    expect([approval.code, await state(), contradicted]).toEqual(
      approval.code ? ['changed_meanwhile', PAID, false] : [undefined, FAILED, true],
    );
  });

  test('money sent to a card as it closes leaves with the withdrawal, or is refused', async () => {
    const holder = await server.addHolder(50_000);
    const friends = await times(4, () => server.addHolder(1000));
    const order = {
      accountId: await server.addAccount(holder),
      closing: true,
      amountSatang: 50_000,
      pinCode: holder.pin,
    };
    const lock = `select from ledger.accounts where id = ${holder.accountId} for no key update`;
    const [closing, ...transfers] = await pileUp(server.db, lock, 5, async () => {
      const first = server.send(withdraw.path, order, holder);
      await setTimeout(500);
      const send = (friend) =>
        server.send(
          transfer.path,
          { toCardNo: holder.cardNo, amountSatang: 1000, pinCode: friend.pin },
          friend,
        );
      return Promise.all([first, ...friends.map(send)]);
    });
    const landed = transfers.filter(({ code }) => !code).length;
    expect([closing.code, await holder.balance()]).toEqual(
      landed > 0 ? ['closing_amount_changed', 50_000 + landed * 1000] : [undefined, 0],
    );
  });

  test('parallel confirms hold once, and parallel withdrawals never overdraw', async () => {
    const holder = await server.addHolder(33_600);
    const input = {
      accountId: await server.addAccount(holder),
      amountSatang: 10_000,
      pinCode: holder.pin,
    };
    const send = (idempotencyKey) =>
      server.send(withdraw.path, input, { token: holder.token, idempotencyKey });
    const lock = `select from ledger.accounts where id = ${holder.accountId} for no key update`;
    const twins = await pileUp(server.db, lock, 6, () => times(6, () => send('one-key')));
    expect(new Set(twins.map(({ data }) => data.transactionId)).size).toBe(1);
    const others = await pileUp(server.db, lock, 5, () => times(5, () => send()));
    expect(others.map(({ code = 'held' }) => code).sort()).toEqual([
      ...Array(3).fill('balance_insufficient'),
      'held',
      'held',
    ]);
  });
});
