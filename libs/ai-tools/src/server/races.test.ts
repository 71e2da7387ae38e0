import { pileUp } from '@krapao/db/testing';
import { createLogger, startServer } from '@krapao/http';
import { freePort, hasPostgres } from '@krapao/testing';
import { MINUTE_MS } from '@krapao/thai';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { stopJob, streamPath } from '../contract';
import { bootWithAi, CHAT_PRICE } from '../testing/boot';
import { deliverJob, releaseLostJobs } from './pipeline/end-job';
import { claimJob } from './pipeline/lease';
import { runJob } from './pipeline/run-job';
import { eventsOf } from './providers/send';

describe.runIf(hasPostgres())('on PostgreSQL', async () => {
  const server = await bootWithAi({ engine: 'postgres' });
  afterAll(() => server.stop());
  const { db, pipeline } = server;
  const deliver = ({ jobId }) =>
    db.transaction((tx) =>
      deliverJob(tx, pipeline, jobId, { text: 'Late', model: 'm', files: [] }),
    );
  const lockOf = ({ id }) =>
    `select from ledger.accounts where owner_id = '${id}' for no key update`;
  async function* follow(url, { token }, { jobId }, from = 0) {
    const response = await fetch(`${url}${streamPath(jobId)}?from=${from}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    for await (const data of eventsOf(response)) yield JSON.parse(data);
  }

  test('a worker that dies during the call leads to one release, and no second call', async () => {
    const member = await server.addUser();
    const started = await member.start({ prompt: 'Lost' });
    await claimJob(db, started.jobId);
    await server.runJobs();
    await server.runSchedule('ai-tools.release-lost');
    expect(await member.credit()).toEqual({ balance: 1000, held: CHAT_PRICE });

    server.clock.advance(MINUTE_MS);
    await server.runSchedule('ai-tools.release-lost');
    await deliver(started);
    expect(await member.jobOf(started)).toMatchObject({
      status: 'failed',
      failure: { code: 'timed_out' },
    });
    expect(await member.credit()).toEqual({ balance: 1000, held: 0 });
    expect(await server.billed('gemini', 'Lost')).toEqual([]);
  });

  test('a job that outlives its server and is handed to three workers is called and charged once', async () => {
    const member = await server.addUser();
    const { jobId } = await member.start({ prompt: 'Thrice' });
    await server.restart();
    await pileUp(db, `select from ai_tools.jobs where id = '${jobId}' for update`, 3, () =>
      Promise.all([1, 2, 3].map(() => runJob(db, pipeline, jobId))),
    );
    expect(await server.billed('gemini', 'Thrice')).toHaveLength(1);
    expect(await member.credit()).toEqual({ balance: 990, held: 0 });
  });

  test('a late worker, the sweep and a stop end a job once between them', async () => {
    const member = await server.addUser();
    const started = await member.start();
    await claimJob(db, started.jobId);
    server.clock.advance(MINUTE_MS);
    await pileUp(db, lockOf(member), 4, () =>
      Promise.all([
        deliver(started),
        deliver(started),
        releaseLostJobs(db, pipeline),
        member.call(stopJob, started),
      ]),
    );
    const { status } = await member.jobOf(started);
    expect(await member.credit()).toEqual({ balance: status === 'done' ? 990 : 1000, held: 0 });
  });

  test.each([
    ['four jobs at once', { own: 1000 }, 4, 'too_many_jobs'],
    ['a pool’s cap', { own: 0, pool: 1000, cap: 500 }, 2, 'cap_reached'],
  ])('parallel orders never pass %s', async (_limit, credit, accepted, code) => {
    const member = await server.addUser(credit);
    const outcomes = await pileUp(db, lockOf(member), 6, () =>
      Promise.all(
        Array.from({ length: 6 }, () =>
          member.start().then(
            () => 'accepted',
            (error) => error.code,
          ),
        ),
      ),
    );
    expect(outcomes.sort()).toEqual([
      ...Array(accepted).fill('accepted'),
      ...Array(6 - accepted).fill(code),
    ]);
    await server.runJobs();
  });

  test('a dropped stream goes on at another replica, from its place in the queue to its end', async () => {
    const port = await freePort();
    const replica = await startServer({
      db,
      keys: server.keys,
      modules: server.modules,
      host: '127.0.0.1',
      port,
      publicUrl: server.url,
      apiBaseUrl: '',
      product: 'krapao',
      appKey: 'key',
      runJobs: false,
      withDemoData: false,
      log: createLogger('silent'),
      webApps: [],
    });
    const member = await server.addUser();
    await member.start();
    const started = await member.start({ prompt: 'สวัสดี [sandbox:slow]' });
    let text = '';
    let working = undefined;
    for await (const progress of follow(server.url, member, started)) {
      if (!working) expect(progress).toEqual({ status: 'waiting', place: 2, text: '' });
      working ??= server.runJobs();
      text += progress.text;
      if (text) break;
    }
    const dropped = text;
    for await (const progress of follow(`http://127.0.0.1:${port}`, member, started, text.length))
      text += progress.text;
    await Promise.all([working, replica.stop()]);
    expect(dropped.length).toBeLessThan(text.length);
    expect(await member.jobOf(started)).toMatchObject({ status: 'done', text });
  });

  test('stopping an answer keeps what was written, at one charge', async () => {
    const member = await server.addUser();
    const started = await member.start({ prompt: '[sandbox:slow] The end' });
    const working = server.runJobs();
    await vi.waitUntil(async () => (await member.jobOf(started)).text, 20_000);
    await member.call(stopJob, started);
    await working;
    const job = await member.jobOf(started);
    expect(job).toMatchObject({ status: 'stopped', chargedHundredths: 10 });
    expect(job.text).not.toContain('gemini');
    expect(await member.credit()).toEqual({ balance: 990, held: 0 });
  });
});
