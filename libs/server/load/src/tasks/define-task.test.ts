import { commonErrors } from '@krapao/protocol';
import { expect, test } from 'vitest';
import { defineTask, TaskTooHeavy } from './define-task';

const options = { folder: import.meta.dirname, name: 'unruly.test', maxSeconds: 100, maxMb: 400 };

test('a task runs in one other process, without our variables, and can refuse', async () => {
  const run = defineTask(options);
  const first = await run('behave');
  expect(first.pid).not.toBe(process.pid);
  expect(first.env).not.toContain('PATH');
  await expect(run('refuse')).rejects.toSatisfy((error) => commonErrors.is(error, 'not_found'));
  expect((await run('behave')).pid).toBe(first.pid);
});

test('one that grows outside the heap is ended, and the next in line is served', async () => {
  const run = defineTask(options);
  const [grown, next] = await Promise.allSettled([run('grow'), run('behave')]);
  expect(grown.reason).toBeInstanceOf(TaskTooHeavy);
  expect(next.status).toBe('fulfilled');
});

test('one that never ends is ended', async () => {
  await expect(defineTask({ ...options, maxSeconds: 1 })('spin')).rejects.toBeInstanceOf(
    TaskTooHeavy,
  );
});
