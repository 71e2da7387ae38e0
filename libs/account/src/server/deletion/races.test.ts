import { lockAccountsOf, readAccount, systemAccount } from '@krapao/ledger';
import { bootWithMedia } from '@krapao/media/testing';
import { lockMember, requireMember } from '@krapao/member/server';
import { approveCall, listApprovals } from '@krapao/staff/contract';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { accountModule } from '..';
import { deleteAccount } from '../../contract';
import { openPurse, payIn } from '../../testing';

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  let server;
  beforeAll(async () => {
    const all = () => server.modules;
    server = await bootWithMedia({
      engine: 'postgres',
      modules: (platform) => [staffModule(platform, all), accountModule(platform, all)],
    });
  });
  afterAll(() => server.stop());

  async function holder() {
    const member = await server.addMember();
    // Opened first, so that payers wait for nothing but the purse.
    await server.db.transaction((tx) => systemAccount(tx, 'baht', 'test-funds'));
    return { ...member, purse: await server.db.transaction((tx) => openPurse(tx, member.id)) };
  }
  const remove = (member) => () =>
    member.call(deleteAccount, { confirmation: 'DELETE', pinCode: member.pin }).then(
      () => 'deleted',
      ({ code }) => code,
    );
  const pay = (member) => () =>
    server.db
      .transaction((tx) => payIn(tx, member.id, 100))
      .then(
        () => 'paid',
        ({ reason }) => reason,
      );
  const waiting = `select count(*) from pg_stat_activity
    where wait_event_type = 'Lock' and datname = current_database() and query not like '%secrets%'`;

  /** Queues `starts` in order behind what `lock` holds. `last` runs just before letting go. */
  async function pileUp(lock, starts, last) {
    const [locked, piledUp] = [0, 1].map(() => {
      let resolve;
      return Object.assign(new Promise((done) => (resolve = done)), { resolve });
    });
    const blocker = server.db.transaction(async (tx) => {
      await lock(tx);
      locked.resolve();
      await piledUp;
      await last?.(tx);
    });
    await locked;
    const outcomes = [];
    try {
      for (const start of starts) {
        outcomes.push(start());
        await vi.waitFor(
          async () => expect((await server.db.query(waiting))[0].count).toBe(outcomes.length),
          30_000,
        );
      }
    } finally {
      piledUp.resolve();
    }
    await blocker;
    return Promise.all(outcomes);
  }
  const accountsOf = (member) => (tx) => lockAccountsOf(tx, member.id);

  test('money that gets there first lands, and blocks the deletion', async () => {
    const member = await holder();
    const outcomes = await pileUp(accountsOf(member), [pay(member), remove(member), pay(member)]);
    expect(outcomes).toEqual(['paid', 'deletion_blocked', 'paid']);
    expect(await readAccount(server.db, member.purse)).toMatchObject({
      status: 'open',
      balance: 200,
    });
    expect(await requireMember(server.db, member.id)).toMatchObject({ status: 'active' });
  });

  test('money that comes second is refused, and stays with its sender', async () => {
    const member = await holder();
    const outcomes = await pileUp(accountsOf(member), [
      remove(member),
      ...Array(5).fill(pay(member)),
    ]);
    expect(outcomes).toEqual(['deleted', ...Array(5).fill('closed')]);
    expect(await readAccount(server.db, member.purse)).toMatchObject({
      status: 'closed',
      balance: 0,
    });
  });

  test('an account opened while the deletion waits is closed with the rest', async () => {
    const member = await server.addMember();
    const open = (tx) => openPurse(tx, member.id);
    expect(await pileUp((tx) => lockMember(tx, member.id), [remove(member)], open)).toEqual([
      'deleted',
    ]);
    expect(await pay(member)()).toBe('closed');
  });

  test('an approval that queues behind the deletion is refused, and nothing deadlocks', async () => {
    const member = await server.addMember();
    const asker = await addStaff(server, 'support');
    const approver = await addStaff(server, 'support');
    const asked = { memberId: member.id, reason: 'Forgotten' };
    await server.send('linepx/support/requestPasswordClearing', asked, asker);
    const [request] = (await approver.call(listApprovals, {})).items;
    const approve = () =>
      approver.call(approveCall(request), { approvalId: request.id }).catch(({ code }) => code);
    const outcomes = await pileUp((tx) => lockMember(tx, member.id), [remove(member), approve]);
    expect(outcomes).toEqual(['deleted', 'not_found']);
    expect((await approver.call(listApprovals, {})).items).toEqual([]);
  });

  test('two deletions at once erase once', async () => {
    const member = await holder();
    const outcomes = await pileUp(accountsOf(member), [remove(member), remove(member)]);
    expect(outcomes).toEqual(['deleted', 'account_terminated']);
    expect(await server.lineMessagesOf(member.lineUserId)).toHaveLength(1);
  });
});
