import { defineCall, instant, localized } from '@krapao/protocol';
import * as z from 'zod/mini';
import { period } from './period';

/** Oldest first, with no gaps. Amounts are net of what refunds took back. */
export const monthlyAmounts = z.array(z.object({ month: z.string(), amount: z.int() }));
export type MonthlyAmounts = z.output<typeof monthlyAmounts>;

const ownReport = { access: 'member', readOnly: true, errors: [] } as const;

export const reportBonuses = defineCall({
  ...ownReport,
  path: 'points/bonuses',
  summary: 'The caller’s bonuses by plan and month',
  input: z.object({ period }),
  output: z.object({
    total: z.int(),
    onHold: z.int(),
    months: monthlyAmounts,
    plans: z.array(
      z.object({ plan: z.string(), name: localized(100), amount: z.int(), months: monthlyAmounts }),
    ),
  }),
  follows: ['money'],
});

export const reportFriendBonuses = defineCall({
  ...ownReport,
  path: 'points/friendBonuses',
  summary: 'What each of the caller’s direct friends has earned them',
  input: z.object({ period }),
  output: z.array(
    z.object({ id: z.string(), name: localized(401), createdAt: instant, bonus: z.int() }),
  ),
  follows: ['money'],
});
