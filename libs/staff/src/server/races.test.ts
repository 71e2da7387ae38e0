import { pileUp } from '@krapao/db/testing';
import { bootServer } from '@krapao/http/testing';
import { hasPostgres } from '@krapao/testing';
import { MINUTE_MS } from '@krapao/thai';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { approveCall, declineApproval, editStaff, listApprovals, staffLogin } from '../contract';
import { addStaff } from '../testing';
import { defineApproval, onApproval, requestApproval, staffModule } from '.';
import { spendBudget } from './approvals/budget';

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  const payout = defineApproval({ kind: 'test.payout', roles: ['finance'] });
  const carriedOut = [];
  let server;
  beforeAll(async () => {
    server = await bootServer({
      engine: 'postgres',
      modules: (platform) => [
        staffModule(platform, () => []),
        {
          name: 'test',
          calls: [onApproval(platform.keys, payout, async (_tx, data) => carriedOut.push(data))],
        },
      ],
    });
  });
  afterAll(() => server.stop());

  const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
  const successes = (replies) => replies.filter(({ httpStatus }) => httpStatus === 200).length;
  const ACCOUNTS = 'select from staff.accounts for no key update';

  test('two admins who agree to demote each other at once leave one', async () => {
    const admins = await times(2, () => addStaff(server, 'admin'));
    const requests = [];
    for (const admin of admins) {
      await admin.call(editStaff, { staffId: admin.id, name: 'A', roles: ['kyc'] });
      requests.push((await admin.call(listApprovals, {})).items[0]);
    }
    // The audit entry comes last, so without their lock both would by then have seen an admin left.
    const replies = await pileUp(server.db, 'lock table staff.audit_log', 2, () =>
      times(2, (n) =>
        server.send(approveCall(requests[n]).path, { approvalId: requests[n].id }, admins[1 - n]),
      ),
    );
    expect(successes(replies)).toBe(1);
    expect(await server.db.query(`select from staff.accounts where roles ? 'admin'`)).toHaveLength(
      1,
    );
  });

  test('parallel deeds never pass a day’s budget', async () => {
    const { id: staffId } = await addStaff(server, 'shop');
    const spend = () => server.db.transaction((tx) => spendBudget(tx, { staffId }, 60_000));
    const allowed = await pileUp(server.db, 'lock table staff.spending', 8, () => times(8, spend));
    expect(allowed.filter(Boolean)).toHaveLength(3);
  });

  test('of a hundred parallel guesses, five are looked at', async () => {
    const { id, username, password, code } = await addStaff(server, 'support');
    await pileUp(server.db, ACCOUNTS, 10, () =>
      times(100, (n) =>
        server.send(staffLogin.path, { username, password: `guess ${n}`, code: code() }),
      ),
    );
    const judged = `select from staff.audit_log where action = 'staff.login-failed' and staff_id = $1`;
    expect(await server.db.query(judged, [id])).toHaveLength(5);
    // Past the throttle, and still within the lock-out.
    server.clock.advance(20 * MINUTE_MS);
    expect((await server.send(staffLogin.path, { username, password, code: code() })).code).toBe(
      'login_failed',
    );
  });

  test('one code sent four times at once gives one session', async () => {
    const { username, password, code } = await addStaff(server, 'support');
    const login = { username, password, code: code() };
    const replies = await pileUp(server.db, ACCOUNTS, 4, () =>
      times(4, () => server.send(staffLogin.path, login)),
    );
    expect(successes(replies)).toBe(1);
  });

  test.each([
    ['approvals act once', 'payout:1', () => approveCall(payout)],
    [
      'approvals and rejections agree on one outcome',
      'payout:2',
      (n) => (n % 2 ? approveCall(payout) : declineApproval),
    ],
  ])('parallel %s', async (_name, subject, callOf) => {
    const [asker, ...others] = await times(3, () => addStaff(server, 'finance'));
    const request = { subject, data: subject, reason: 'Why', summary: { th: 'ก', en: 'A' } };
    await server.db.transaction((tx) =>
      requestApproval(tx, server.keys, { staffId: asker.id }, payout, request),
    );
    const latest = async () => (await asker.call(listApprovals, {})).items[0];
    const { id: approvalId } = await latest();

    const replies = await pileUp(
      server.db,
      'select from staff.approvals for no key update',
      10,
      () => times(10, (n) => server.send(callOf(n).path, { approvalId }, others[n % 2])),
    );
    expect(successes(replies)).toBe(1);
    const approved = (await latest()).status === 'approved';
    expect(carriedOut.filter((data) => data === subject)).toHaveLength(approved ? 1 : 0);
  });
});
