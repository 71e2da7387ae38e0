import { openTestDb } from '@krapao/db/testing';
import { defineJob, enqueue, onJob } from '@krapao/jobs';
import { deleteJobs, makeJobsOverdue, readJobs } from '@krapao/jobs/testing';
import { createKeys } from '@krapao/keys';
import { freePort } from '@krapao/testing';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { baseModules, createLogger, startServer } from '.';

const db = await openTestDb([]);
afterAll(() => db.close());
beforeEach(() => vi.restoreAllMocks());

const chore = defineJob('test.chore');
const queue = () => db.transaction((tx) => enqueue(tx, chore, {}));

/** A function that hangs until its `finish` is called. */
function slow() {
  const work = vi.fn(() => new Promise((resolve) => (work.finish = () => resolve({ done: true }))));
  return work;
}

async function start(options = {}) {
  const host = '127.0.0.1';
  const port = await freePort();
  const metricsPort = await freePort();
  const route = slow();
  const job = slow();
  const logs = [];
  const module = {
    name: 'test',
    routes: (app) => void app.get('/slow', route).get('/notes/:id', () => ({})),
    workers: [onJob(chore, job, { retries: 0 })],
  };
  const server = await startServer({
    db,
    host,
    port,
    modules: [...baseModules, module],
    webApps: [],
    withDemoData: false,
    product: 'krapao',
    appKey: 'key',
    publicUrl: 'http://127.0.0.1',
    apiBaseUrl: '',
    keys: createKeys({ serverSecret: 'secret', encryptionKeys: ['key'] }),
    log: createLogger('info', { write: (line) => logs.push(line) }),
    metricsAt: { host, port: metricsPort },
    runJobs: true,
    ...options,
  });
  await deleteJobs(db);
  const get = (path, headers) => fetch(`http://${host}:${port}${path}`, { headers });
  const scrape = async () => (await fetch(`http://${host}:${metricsPort}/metrics`)).text();
  return { ...server, route, job, logs, get, scrape };
}

test('a stopping replica turns unready, serves on, and finishes its jobs and requests', async () => {
  const { stop, route, job, get } = await start();
  const reply = get('/slow');
  await queue();
  await vi.waitFor(() => expect(route.finish && job.finish).toBeDefined(), 10_000);

  const stopped = vi.fn();
  const stopping = stop().then(stopped);
  const statuses = ['/healthz', '/livez', '/notes/1'].map(async (at) => (await get(at)).status);
  expect(await Promise.all(statuses)).toEqual([503, 200, 200]);
  await queue();
  job.finish();
  await vi.waitFor(() => expect(get('/livez')).rejects.toThrow(), 10_000);
  expect(stopped).not.toHaveBeenCalled();
  route.finish();

  expect(await (await reply).json()).toEqual({ done: true });
  await stopping;
  expect(await readJobs(db)).toMatchObject([{ state: 'completed' }, { state: 'created' }]);
});

test('a job that outlasts the grace does not hold up the stop', async () => {
  const { stop, job, logs, jobs } = await start();
  await queue();
  await vi.waitFor(() => expect(job).toHaveBeenCalled(), 10_000);
  await stop({ jobSeconds: 0 });
  expect(logs.at(-1)).toContain('stopping with jobs unfinished');
  job.finish();
  await jobs.stop();
});

test('without its database a replica is alive, unready, and says so in its metrics', async () => {
  const { stop, get, scrape } = await start({ runJobs: false });
  expect((await get('/healthz')).status).toBe(200);
  vi.spyOn(db, 'ping').mockResolvedValue(false);
  expect([(await get('/healthz')).status, (await get('/livez')).status]).toEqual([503, 200]);
  expect(await scrape()).toContain('krapao_database_up 0');
  await stop();
});

test('metrics count by pattern, show the backlog, and are not on the public port', async () => {
  const { stop, get, scrape, job, jobs } = await start({ runJobs: false });
  await Promise.all(['/notes/1', '/notes/2', '/made-up'].map((path) => get(path)));
  expect((await get('/metrics')).status).toBe(404);
  job.mockRejectedValue(new Error('no'));
  await queue();
  await jobs.drain();
  await Promise.all([queue(), queue()]);
  await makeJobsOverdue(db, 10);

  const metrics = await scrape().finally(stop);
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'krapao_requests_total{route="/notes/:id",status="200"} 2',
      'krapao_requests_total{route="other",status="404"} 2',
      'krapao_request_seconds_count{route="/notes/:id"} 2',
      'krapao_refusals_total{code="common.not_found"} 2',
      'krapao_job_runs_total{queue="test.chore",outcome="failed"} 1',
      'krapao_jobs_due{queue="test.chore"} 2',
      'krapao_jobs_failed{queue="test.chore"} 1',
      'krapao_jobs_due{queue="http.prune-rate-counters"} 0',
      expect.stringMatching(/^krapao_jobs_wait_seconds{queue="test.chore"} 6\d\d\b/),
    ]),
  );
});

test.each([
  ['loopback', 'proxy-id-1', /^proxy-id-1$/],
  ['loopback', 'not "an" id', /^[\da-f-]{36}$/],
  [undefined, 'proxy-id-1', /^[\da-f-]{36}$/],
])('trusting %s, the request id %s is answered and logged as %s', async (trustProxy, sent, due) => {
  const { stop, get, logs } = await start({ trustProxy, runJobs: false });
  const { headers } = await get('/notes/1', { 'x-request-id': sent }).finally(stop);
  expect(headers.get('x-request-id')).toMatch(due);
  expect(JSON.parse(logs.at(-1)).reqId).toBe(headers.get('x-request-id'));
});
