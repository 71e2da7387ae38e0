import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { engines, openTestDb } from '@krapao/db/testing';
import { onEvent, startJobs } from '@krapao/jobs';
import { createTestClock } from '@krapao/testing';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import * as ledger from '.';
import { auditLedger } from './audit';
import { expireHolds } from './holds';
import { addUpMonths } from './month-totals';
import { snapshotSystemAccounts } from './snapshots';
import { testReason } from './testing';

const reason = testReason('test');
const clearance = ledger.BY_OPERATOR;

const who = fc.nat(2);
const amount = fc.integer({ min: 1, max: 120 });
const operation = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('fund'), to: who, amount }) },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant('pay'),
      from: who,
      step: fc.integer({ min: 1, max: 2 }),
      amount,
      fee: fc.nat(3),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constant('hold'), from: who, amount, expires: fc.boolean() }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constantFrom('post', 'void', 'reverse'),
      pick: fc.nat(),
      amount,
    }),
  },
  fc.record({ kind: fc.constant('status'), from: who, status: fc.constantFrom('open', 'frozen') }),
  fc.record({ kind: fc.constantFrom('expire', 'snapshot') }),
);

describe.each(engines())('on %s', (engine) => {
  const clock = createTestClock();
  const expired = vi.fn();
  let db, jobs;
  beforeAll(async () => {
    db = await openTestDb([ledger.ledgerModule], { engine, clock });
    jobs = await startJobs(db, [onEvent(ledger.holdExpired, 'test', expired)], {
      automatic: false,
      onError: vi.fn(),
    });
  });
  afterAll(async () => {
    await jobs.stop();
    expect(await auditLedger(db).finally(() => db.close())).toEqual([]);
  });

  const open = (asset = 'baht') =>
    db.transaction((tx) => ledger.openAccount(tx, { ownerId: randomUUID(), asset, name: 'card' }));
  const system = () => db.transaction((tx) => ledger.systemAccount(tx, 'baht', randomUUID()));
  const post = (...moves) => db.transaction((tx) => ledger.post(tx, { reason, clearance, moves }));
  const balanceOf = async (id) => (await ledger.readAccount(db, id)).balance;

  async function funded(amount) {
    const id = await open();
    await post({ from: await system(), to: id, amount });
    return id;
  }

  /** Runs an operation on the ledger, and expects it to be refused exactly when the model says so. */
  async function attempt(allowed, work) {
    const result = await db.transaction(work).catch((error) => error);
    if (allowed) expect(result).not.toBeInstanceOf(Error);
    else expect(result).toBeInstanceOf(ledger.LedgerRefusal);
    return allowed && result;
  }

  test('any sequence of operations agrees with a simple model', async () => {
    const property = fc.asyncProperty(
      fc.array(operation, { minLength: 15, maxLength: 35 }),
      async (operations) => {
        const bank = await system();
        const model = [];
        for (let i = 0; i < 3; i++) model.push({ id: await open(), balance: 0, status: 'open' });
        const holds = [];
        const fundings = [];
        const held = (account) =>
          holds
            .filter((h) => h.account === account && h.live)
            .reduce((sum, h) => sum + h.amount, 0);
        const canSpend = (account, sum) =>
          account.status === 'open' && account.balance - held(account) >= sum;

        for (const { kind, amount, ...op } of operations) {
          const from = model[op.from];
          const hold = holds[op.pick % holds.length];
          if (kind === 'fund') {
            const journal = await post({ from: bank, to: model[op.to].id, amount });
            model[op.to].balance += amount;
            fundings.push({ journal, account: model[op.to], amount });
          } else if (kind === 'pay') {
            const to = model[(op.from + op.step) % 3];
            const moves = [
              { from: from.id, to: to.id, amount },
              { from: from.id, to: bank, amount: op.fee },
            ];
            if (
              await attempt(canSpend(from, amount + op.fee), (tx) =>
                ledger.post(tx, { reason, clearance, moves }),
              )
            ) {
              from.balance -= amount + op.fee;
              to.balance += amount;
            }
          } else if (kind === 'hold') {
            const expiresAt = op.expires ? new Date(clock.now().getTime() + 3_600_000) : undefined;
            const placed = await attempt(canSpend(from, amount), (tx) =>
              ledger.placeHold(tx, { accountId: from.id, amount, reason, clearance, expiresAt }),
            );
            if (placed)
              holds.push({ id: placed.id, account: from, amount, live: true, expires: op.expires });
          } else if (kind === 'post' && hold) {
            const part = Math.min(amount, hold.amount);
            if (
              await attempt(hold.live, (tx) =>
                ledger.postHold(tx, hold.id, [{ to: bank, amount: part }]),
              )
            )
              hold.account.balance -= part;
            hold.live = false;
          } else if (kind === 'void' && hold) {
            expect(await db.transaction((tx) => ledger.voidHold(tx, hold.id))).toBe(hold.live);
            hold.live = false;
          } else if (kind === 'reverse' && fundings.length > 0) {
            const { journal, account, amount: sum } = fundings.pop();
            const allowed = account.balance - held(account) >= sum;
            if (await attempt(allowed, (tx) => ledger.reverse(tx, journal.id, { reason })))
              account.balance -= sum;
          } else if (kind === 'status') {
            await db.transaction((tx) => ledger.setAccountStatus(tx, from.id, op.status));
            from.status = op.status;
          } else if (kind === 'expire') {
            clock.advance(3_600_001);
            await expireHolds(db);
            for (const each of holds) each.live &&= !each.expires;
          } else if (kind === 'snapshot') {
            await snapshotSystemAccounts(db);
            await addUpMonths(db);
          }
        }
        for (const account of model) {
          expect(await ledger.readAccount(db, account.id)).toMatchObject({
            balance: account.balance,
            available: account.balance - held(account),
          });
        }
        expect((await balanceOf(bank)) + model.reduce((sum, { balance }) => sum + balance, 0)).toBe(
          0,
        );
      },
    );
    await fc.assert(property, { numRuns: 25 });
  });

  test('a move is a positive whole amount between two accounts of one asset', async () => {
    const owned = await funded(100);
    const to = await open();
    const points = await open('points');
    for (const from of [owned, await system()]) {
      for (const move of [
        { amount: 0.5 },
        { amount: -1 },
        { amount: 0 },
        { to: from },
        { to: points },
        { to: 999_999 },
      ]) {
        await expect(post({ from, to, amount: 1, ...move })).rejects.toThrow(/positive/);
      }
    }
    expect(await Promise.all([owned, to, points].map(balanceOf))).toEqual([100, 0, 0]);
  });

  test('monthly totals are the same before, during and after their adding up', async () => {
    const bank = await system();
    const fees = await system();
    const own = await open();
    const postAt = (time, ...moves) =>
      db.transaction((tx) => ledger.post(tx.at(new Date(time)), { reason, clearance, moves }));
    const sale = [
      { from: bank, to: own, amount: 100 },
      { from: own, to: fees, amount: 3 },
    ];
    await postAt('2025-01-31T16:59:59Z', ...sale);
    await addUpMonths(db);
    await postAt('2025-01-31T17:00:00Z', { from: own, to: bank, amount: 40 });
    // Dated before what has been added up, as an import's may be.
    await postAt('2025-01-02T00:00:00Z', ...sale);
    const expected = [
      { month: '2025-01', entriesIn: 200, entriesOut: 6, journalsIn: 194, journalsOut: 0 },
      { month: '2025-02', entriesIn: 0, entriesOut: 40, journalsIn: 0, journalsOut: 40 },
    ];
    expect(await ledger.readMonthTotals(db, own)).toEqual(expected);
    await Promise.all([addUpMonths(db), addUpMonths(db)]);
    expect(await ledger.readMonthTotals(db, own)).toEqual(expected);

    const spoil =
      'update ledger.month_totals set journals_in = journals_in + $2 where account_id = $1';
    await db.query(spoil, [own, 1]);
    expect(await auditLedger(db)).toEqual([expect.stringContaining('monthly totals')]);
    await db.query(spoil, [own, -1]);
  });

  test('entries cannot be changed, and a journal is reversed once', async () => {
    const journal = await post({ from: await funded(100), to: await funded(100), amount: 10 });
    await expect(db.query('update ledger.entries set amount = 0')).rejects.toThrow(/append-only/);
    await expect(db.query('delete from ledger.journals')).rejects.toThrow(/append-only/);
    const undo = () => db.transaction((tx) => ledger.reverse(tx, journal.id, { reason }));
    await undo();
    await expect(undo()).rejects.toThrow(/journals_reversed_once/);
  });

  const statementOf = async (id) =>
    (await db.query(`select * from (${ledger.MOVEMENTS}) m order by at, position`, [id])).map(
      ({ status, amount, fee }) => [status, amount, fee],
    );

  test('a statement has one row per journal, with its fee apart, also when split, reversed or held', async () => {
    const from = await funded(500);
    const to = await open();
    const fees = await system();
    const journal = await post(
      { from, to, amount: 90 },
      { from, to: fees, amount: 10 },
      { from, to: fees, amount: 12, reason: ledger.commonReasons.fee },
    );
    clock.advance(1000);
    await db.transaction((tx) => ledger.reverse(tx, journal.id, { reason }));
    clock.advance(1000);
    await db.transaction((tx) =>
      ledger.placeHold(tx, { accountId: from, amount: 112, fee: 12, reason, clearance }),
    );
    expect(await statementOf(from)).toEqual([
      ['success', 500, 0],
      ['refund', -100, 12],
      ['refund', 100, -12],
      ['pending', -100, 12],
    ]);
  });

  test('a lock fits a frozen account, stays off its statement, and says when it ends', async () => {
    const accountId = await funded(200);
    await db.transaction(async (tx) => {
      await ledger.setAccountStatus(tx, accountId, 'frozen');
      await ledger.placeHold(tx, {
        accountId,
        amount: 200,
        kind: 'lock',
        reason: testReason('bonus'),
        expiresAt: tx.now(),
      });
    });
    await expireHolds(db);
    await jobs.drain();
    expect(expired).toHaveBeenCalledWith(
      expect.anything(),
      expect.objectContaining({ reason: 'bonus' }),
    );
    expect(await statementOf(accountId)).toEqual([['success', 200, 0]]);
  });

  test('only an empty account closes, and it then takes nothing', async () => {
    const full = await funded(5);
    const empty = await open();
    const close = (id) => db.transaction((tx) => ledger.setAccountStatus(tx, id, 'closed'));
    await expect(close(full)).rejects.toMatchObject({ reason: 'not_empty' });
    await close(empty);
    for (const from of [full, await system()])
      await expect(post({ from, to: empty, amount: 1 })).rejects.toMatchObject({
        reason: 'closed',
      });
  });

  test('the audit names each kind of damage', async () => {
    const id = await funded(100);
    const damaged = db.transaction(async (tx) => {
      await tx.query('update ledger.accounts set held = 7 where id = $1', [id]);
      await tx.query(
        `insert into ledger.entries (journal_id, account_id, other_account_id, amount, balance_after, reason, at)
         select max(id), $1, $1, 5, 100, 'planted', now() from ledger.journals`,
        [id],
      );
      throw new Error((await auditLedger(tx)).join('\n'));
    });
    await expect(damaged).rejects.toThrow(
      /sum to zero[^]*sum of their entries[^]*running balance[^]*sum of their holds/,
    );
  });

  describe.runIf(engine === 'postgres')('in parallel', () => {
    const outcomes = async (promises) =>
      (await Promise.allSettled(promises)).map(({ reason }) =>
        reason ? (reason.reason ?? reason.message) : 'done',
      );
    const times = (count, work) => Array.from({ length: count }, (_, index) => work(index));

    test('twenty debits of 10 from 100 give exactly ten', async () => {
      const from = await funded(100);
      const to = await system();
      const results = await outcomes(times(20, () => post({ from, to, amount: 10 })));
      expect(results.sort()).toEqual([
        ...Array(10).fill('done'),
        ...Array(10).fill('insufficient'),
      ]);
    });

    test('opposite postings all finish', async () => {
      const a = await funded(1000);
      const b = await funded(1000);
      const fees = await system();
      const pay = (from, to) => post({ from, to, amount: 5 }, { from, to: fees, amount: 1 });
      const work = times(60, (i) => (i % 2 ? pay(a, b) : pay(b, a)));
      expect(new Set(await outcomes(work))).toEqual(new Set(['done']));
      expect(await balanceOf(fees)).toBe(60);
    });

    test('a snapshot holds up no posting, and does not skip an entry that commits late', async () => {
      const slow = await funded(10);
      const quick = await funded(10);
      const fees = await system();
      let posted, release;
      const hasPosted = new Promise((resolve) => (posted = resolve));
      const late = db.transaction(async (tx) => {
        await ledger.post(tx, { reason, clearance, moves: [{ from: slow, to: fees, amount: 1 }] });
        await new Promise((resolve) => posted((release = resolve)));
      });
      await hasPosted;
      await post({ from: quick, to: fees, amount: 2 });
      const snapshot = Promise.all([snapshotSystemAccounts(db), addUpMonths(db)]);
      await setTimeout(300);
      await post({ from: quick, to: await open(), amount: 4 });
      release();
      await Promise.all([late, snapshot]);
      expect(
        await db.query('select balance from ledger.snapshots where account_id = $1', [fees]),
      ).toEqual([{ balance: 3 }]);
      expect((await ledger.readMonthTotals(db, slow))[0].entriesOut).toBe(1);
    });

    test('a hold is posted or voided, never both', async () => {
      const accountId = await funded(100);
      const to = await system();
      const hold = await db.transaction((tx) =>
        ledger.placeHold(tx, { accountId, amount: 100, reason, clearance }),
      );
      const ends = times(10, (i) =>
        db.transaction((tx) =>
          i % 2
            ? ledger.voidHold(tx, hold.id)
            : ledger.postHold(tx, hold.id, [{ to, amount: 100 }]),
        ),
      );
      expect((await Promise.allSettled(ends)).filter(({ value }) => value)).toHaveLength(1);
    });
  });
});
