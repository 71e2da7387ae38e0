import { bootServer } from '@krapao/http/testing';
import { defineJob, enqueue, onJob, PermanentFailure } from '@krapao/jobs';
import { afterAll, expect, test } from 'vitest';
import { staffModule } from '..';
import { listFailedJobs, retryJobs } from '../../contract';
import { addStaff } from '../../testing';

const doomed = defineJob('test.doomed');
const worker = onJob(doomed, () => Promise.reject(new PermanentFailure('It cannot be done')));
const server = await bootServer({
  modules: (platform) => [staffModule(platform, () => []), { name: 'test', workers: [worker] }],
});
afterAll(() => server.stop());

test('retrying a job on the first page skips none on the second', async () => {
  await server.db.transaction(async (tx) => {
    for (let n = 0; n < 205; n++) await enqueue(tx, doomed, {});
  });
  await server.runJobs();
  server.logs.length = 0;
  const admin = await addStaff(server, 'admin');
  const first = await admin.call(listFailedJobs, {});
  await admin.call(retryJobs, { queue: doomed.name, jobId: first.items[0].id });
  const second = await admin.call(listFailedJobs, { cursor: first.nextCursor });
  expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(205);
  expect([second.items.length, second.nextCursor]).toEqual([5, null]);
});
