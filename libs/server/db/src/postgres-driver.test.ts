import { hasPostgres, startFailover } from '@krapao/testing';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createDb } from './db';
import { isLockTimeout, isStatementTimeout, withDeadlines } from './deadlines';
import { lockName, shareName, tryLockName } from './named-locks';
import { openPostgres } from './postgres-driver';
import { databaseFromTemplate } from './testing/from-template';
import { pileUp } from './testing/pile-up';

describe.runIf(hasPostgres())('on PostgreSQL', () => {
  let database, failover, db, other;
  beforeAll(async () => {
    database = await databaseFromTemplate([]);
    failover = await startFailover(database.url);
    db = createDb(openPostgres(failover.url, 4));
    other = createDb(openPostgres(database.url));
  });
  afterAll(async () => {
    await Promise.all([db.close(), other.close()]);
    failover.stop();
    await database.drop();
  });
  const LOCK = 'select pg_advisory_xact_lock(1)';
  const patient = { lockMs: 60_000, silenceMs: 60_000 };

  test('a name that is locked or shared is had by nobody else, until its transaction ends', async () => {
    const isFree = (name) => other.transaction((tx) => tryLockName(tx, name));
    for (const lock of [lockName, shareName]) {
      let release;
      const holding = db.transaction(async (tx) => {
        await lock(tx, 'gifts');
        await new Promise((resolve) => (release = resolve));
      });
      await vi.waitUntil(() => release, { timeout: 10_000 });
      const free = [await isFree('gifts'), await isFree('prizes')];
      release();
      await holding;
      expect([...free, await isFree('gifts')]).toEqual([false, true, true]);
    }
  });

  test('waiters on one lock leave connections for reads and for health', async () => {
    const waiters = () =>
      Promise.all(Array.from({ length: 20 }, () => db.transaction((tx) => tx.query(LOCK))));
    const answers = [];
    await pileUp(other, LOCK, 2, waiters, async () =>
      answers.push(await db.query('select 1 as one'), await db.ping()),
    );
    expect(answers).toEqual([[{ one: 1 }], true]);
  });

  test('slow statements of the console leave room for a payment', async () => {
    const search = () => withDeadlines({ ...patient, statementMs: 60_000 }, () => db.query(LOCK));
    const searches = () => Promise.all(Array.from({ length: 8 }, search));
    let paid;
    await pileUp(other, LOCK, 1, searches, async () => {
      paid = await db.transaction((tx) => tx.query('select 1 as one'));
    });
    expect(paid).toEqual([{ one: 1 }]);
  });

  test('a call stops waiting for a lock, and a slow statement is stopped', async () => {
    const wait = () => db.transaction((tx) => tx.query(LOCK));
    await other.transaction(async (tx) => {
      await tx.query(LOCK);
      await expect(withDeadlines({ ...patient, lockMs: 20 }, wait)).rejects.toSatisfy(
        isLockTimeout,
      );
    });
    const slow = withDeadlines({ ...patient, statementMs: 200 }, () =>
      db.query('select pg_sleep(50)'),
    );
    await expect(slow).rejects.toSatisfy(isStatementTimeout);
    expect(await db.query('show statement_timeout')).toEqual([{ statement_timeout: '0' }]);
  });

  test('a signal reaches another replica after its commit, and never without one', async () => {
    const heard = [];
    for (const topic of ['lost', 'kept']) other.onSignal(topic, () => heard.push(topic));
    await other.ping();
    heard.length = 0;
    await db.transaction(async (tx) => Promise.reject(tx.signal('lost'))).catch(() => undefined);
    await db.transaction(async (tx) => tx.signal('kept'));
    await vi.waitUntil(() => heard.length > 0, 30_000);
    expect(heard).toEqual(['kept']);
  });

  test('after a silent failover, what hung fails and the pool serves again', async () => {
    await Promise.all([db.ping(), ...[1, 2, 3, 4].map(() => db.query('select pg_sleep(0.1)'))]);
    failover.silence();
    const ofCall = withDeadlines({ ...patient, silenceMs: 50 }, () => db.query('select 1'));
    await expect(ofCall).rejects.toThrow();
    // A job has no deadline, so only the sentinel can end this.
    await expect(db.transaction((tx) => tx.query('select 1'))).rejects.toThrow();
    const serves = () => db.query('select 1').then(db.ping, () => false);
    expect(await vi.waitUntil(serves, 30_000)).toBe(true);
  });
});
