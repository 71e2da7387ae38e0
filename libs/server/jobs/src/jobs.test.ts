import { setTimeout } from 'node:timers/promises';
import { createDb, migrate, openPostgres } from '@krapao/db';
import { engines, openTestDb } from '@krapao/db/testing';
import { hasPostgres, startPostgres } from '@krapao/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  defineEvent,
  defineJob,
  enqueue,
  onEvent,
  onJob,
  PermanentFailure,
  publish,
  startJobs,
} from '.';

const greet = defineJob('test.greet');
const settled = defineEvent('test.settled');
const work = vi.fn();
const first = vi.fn();
const second = vi.fn();
const onError = vi.fn();
const workers = [
  onJob(greet, work),
  onEvent(settled, 'test.first', first),
  onEvent(settled, 'test.second', second, { only: ({ id }) => id > 0 }),
];

describe.each(engines())('on %s', (engine) => {
  let db, jobs;
  beforeAll(async () => {
    db = await openTestDb([], { engine });
    // Two replicas start together.
    const start = () => startJobs(db, workers, { automatic: false, onError });
    const [one, other] = await Promise.all([start(), start()]);
    await other.stop();
    jobs = one;
  });
  beforeEach(async () => {
    vi.resetAllMocks();
    await db.query('delete from pgboss.job');
  });
  afterAll(() => jobs.stop().then(() => db.close()));

  const states = async () =>
    (await db.query('select state from pgboss.job')).map((job) => job.state);

  test('a job runs only if its transaction commits', async () => {
    await db.transaction((tx) => enqueue(tx, greet, { to: 'kept' }));
    const undone = db.transaction(async (tx) => {
      await enqueue(tx, greet, { to: 'undone' });
      throw new Error('no');
    });
    await expect(undone).rejects.toThrow('no');
    await jobs.drain();
    expect(work.mock.calls.map(([data]) => data)).toEqual([{ to: 'kept' }]);
  });

  test('a job without a worker is an error, not silence', async () => {
    const attempt = db.transaction((tx) => enqueue(tx, defineJob('nobody'), {}));
    await expect(attempt).rejects.toThrow('No worker is registered for the job nobody');
  });

  test('each listener gets the event, and only the one that failed gets it again', async () => {
    first.mockRejectedValueOnce(new Error('down'));
    await db.transaction((tx) => publish(tx, settled, { id: 7 }));
    await jobs.drain();
    await db.query(`update pgboss.job set start_after = now() - interval '1s'`);
    await jobs.drain();
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([2, 1]);
    expect(first.mock.calls[1][1]).toEqual({ id: 7 });
    expect(await states()).toEqual(['completed', 'completed']);
  });

  test('an event that is no concern of a listener is not queued for it, nor run if it was', async () => {
    await db.transaction((tx) => publish(tx, settled, { id: 0 }));
    expect(await db.query('select name from pgboss.job')).toEqual([{ name: 'test.first' }]);
    await db.transaction((tx) => enqueue(tx, defineJob('test.second'), { id: 0 }));
    await jobs.drain();
    expect(second).not.toHaveBeenCalled();
    expect(await states()).toEqual(['completed', 'completed']);
  });

  test('an event that is delivered again takes effect once', async () => {
    await db.transaction((tx) => publish(tx, settled, { id: 7 }));
    const [{ id: jobId }] = await db.query(`select id from pgboss.job where name = 'test.first'`);
    await Promise.all([1, 2, 3].map(() => workers[1].run({ id: 7 }, { db, jobId })));
    await jobs.drain();
    expect(first).toHaveBeenCalledOnce();
  });

  test('a permanent failure is not retried', async () => {
    work.mockRejectedValue(new PermanentFailure('bad request'));
    await db.transaction((tx) => enqueue(tx, greet, {}));
    await jobs.drain();
    expect(await states()).toEqual(['failed']);
  });

  test.each([{ concurrency: 3 }, { batch: { concurrency: 3, gatherMs: 5 } }])(
    'two runners share a backlog, run each job once, and keep to their concurrency: %o',
    async (pace) => {
      const ran = [];
      const start = async () => {
        const runner = { now: 0, most: 0 };
        const slow = async ({ n }) => {
          runner.most = Math.max(runner.most, ++runner.now);
          await setTimeout(n % 7);
          ran.push(n);
          runner.now--;
        };
        const options = { automatic: true, onError };
        return Object.assign(runner, await startJobs(db, [onJob(greet, slow, pace)], options));
      };
      const runners = [await start(), await start()];
      const all = Array.from({ length: 40 }, (_, n) => n);
      await db.transaction(async (tx) => {
        for (const n of all) await enqueue(tx, greet, { n });
      });
      await vi.waitFor(() => expect(ran).toHaveLength(40), 15_000);
      await Promise.all(runners.map((runner) => runner.stop()));

      expect(ran.sort((a, b) => a - b)).toEqual(all);
      expect(Math.max(...runners.map(({ most }) => most))).toBe(3);
      const unmarked = `select from pgboss.job where name = $1 and state <> 'completed'`;
      expect(await db.query(unmarked, [greet.name])).toEqual([]);
    },
  );

  test('an automatic runner picks a job up by itself', async () => {
    const automatic = await startJobs(db, workers, { automatic: true, onError });
    await db.transaction((tx) => enqueue(tx, greet, { to: 'soon' }));
    await vi.waitFor(() => expect(work).toHaveBeenCalledOnce(), 15_000);
    await automatic.stop();
    expect(onError).not.toHaveBeenCalled();
  });
});

test.runIf(hasPostgres())(
  'replicas that start together on an empty database all start',
  async () => {
    const postgres = await startPostgres();
    // With one connection each, whose caches are warm, as they are after the migrations.
    const replicas = [1, 2, 3, 4].map(() => createDb(openPostgres(postgres.url, 1)));
    for (const db of replicas) await migrate(db, []);
    const started = await Promise.allSettled(
      replicas.map((db) =>
        startJobs(db, workers, { automatic: false, onError }).then((jobs) => jobs.stop()),
      ),
    );
    await Promise.all(replicas.map((db) => db.close()));
    await postgres.stop();
    expect(started.filter(({ status }) => status === 'rejected')).toEqual([]);
  },
);
