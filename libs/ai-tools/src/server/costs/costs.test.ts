import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import { bootWithAi } from '../../testing/boot';

const server = await bootWithAi();
afterAll(() => server.stop());

const settingOf = (name) =>
  server.modules.flatMap(({ settings = [] }) => settings).find(({ key }) => key === name);
const rowOf = async ({ jobId }) =>
  (await server.db.query('select * from ai_tools.jobs where id = $1', [jobId]))[0];

test('a long conversation is charged for its tokens, above its cost and within its hold', async () => {
  const member = await server.addUser();
  let job;
  for (let turn = 0; turn < 4; turn++)
    job = await member.run({ threadId: job?.threadId, prompt: 'word '.repeat(400) });
  expect(job.chargedHundredths).toBeGreaterThan(10);
  const { cost_satang: cost, price } = await rowOf(job);
  expect(cost).toBeGreaterThan(5);
  expect(job.chargedHundredths).toBeGreaterThan(cost);
  expect(job.chargedHundredths).toBeLessThan(price);
  expect((await member.credit()).held).toBe(0);
});

test('a job’s cost follows the rate of its day', async () => {
  const member = await server.addUser();
  const before = await rowOf(await member.run());
  await server.set(settingOf('ai.cost.geminiWritten'), 1_000_000);
  const after = await rowOf(await member.run());
  await server.set(settingOf('ai.cost.geminiWritten'), 13_500);
  expect(after.cost_satang).toBeGreaterThan(10 * before.cost_satang);
  expect(await rowOf({ jobId: before.id })).toEqual(before);
});

test('a member who gets 20 answers free in a day is paused, and an outage pauses nobody', async () => {
  const member = await server.addUser();
  const unlucky = await server.addUser();
  for (let n = 0; n < 20; n++) {
    await member.run({ prompt: '[sandbox:cut]' });
    await unlucky.run({ prompt: '[sandbox:500]' });
  }
  await refused(member.start(), 'too_many_free_endings');
  expect((await unlucky.run()).status).toBe('done');
});

test('no job is taken past the day’s provider spending, and finance is told', async () => {
  const member = await server.addUser();
  const [{ satang }] = await server.db.query('select satang from ai_tools.spending');
  await server.set(settingOf('ai.dailySpending'), satang + 1);
  await member.run();
  await refused(member.start(), 'daily_spending_reached');
  expect(await server.db.query('select kind from staff.alerts')).toContainEqual({
    kind: 'ai.daily-spending',
  });
});
