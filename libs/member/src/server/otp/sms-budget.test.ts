import { staffModule } from '@krapao/staff/server';
import { afterAll, expect, test } from 'vitest';
import { bootWithMembers } from '../../testing';
import { createOtp } from './otp';

const server = await bootWithMembers({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());

test('strangers can use up only their part of the day’s codes, and staff are told', async () => {
  const settings = server.modules.flatMap((module) => module.settings ?? []);
  const budget = settings.find(({ key }) => key === 'sms.dailyBudget');
  if (budget) await server.set(budget, 5);
  let serial = 0;
  async function sendFour(named) {
    const outcomes = [];
    for (const to of Array.from({ length: 4 }, () => `081000000${serial++}`)) {
      const sent = createOtp(server).send(server.db, {
        purpose: 'test',
        to,
        owner: to,
        language: 'en',
        named,
      });
      outcomes.push(
        await sent.then(
          () => 'sent',
          ({ code }) => code,
        ),
      );
    }
    return outcomes;
  }
  expect(await sendFour(true)).toEqual(['sent', 'sent', 'sent', 'otp_budget_spent']);
  expect(await sendFour(undefined)).toEqual([
    'sent',
    'sent',
    'otp_budget_spent',
    'otp_budget_spent',
  ]);
  expect(await server.db.query('select kind from staff.alerts order by id')).toEqual([
    { kind: 'sms.budget-named' },
    { kind: 'sms.budget-stored' },
  ]);
});
