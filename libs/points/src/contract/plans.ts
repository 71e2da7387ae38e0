import {
  calendarDay,
  defineCall,
  doneOrAsked,
  editedVersion,
  instant,
  localized,
  version,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { period } from './period';

export const PLANS = Array.from({ length: 11 }, (_, index) => `plan00${index + 1}`);
export const BOT_PLAN = 'plan006';

/** The first six have their meaning from the programme's terms. Staff give the others theirs. */
export const hasFixedMeaning = (plan: string): boolean => PLANS.indexOf(plan) < 6;

/** `purchase` is shop goods or a store payment. A mobile top-up is a `service`. */
export const TRIGGERS = [
  'purchase',
  'shop_goods',
  'store_payment',
  'top_up',
  'service',
  'bill_payment',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const RECEIVERS = ['buyer', 'buyer_recommender', 'store_recommender', 'bot_owner'] as const;
export type BonusReceiver = (typeof RECEIVERS)[number];

const terms = z.object({
  name: localized(100),
  /** Null while the plan is off. */
  trigger: z.nullable(z.enum(TRIGGERS)),
  receiver: z.enum(RECEIVERS),
  rateBasisPoints: z.int().check(z.nonnegative(), z.maximum(10_000)),
});
export type PlanTerms = z.output<typeof terms>;

const plan = z.extend(terms, {
  plan: z.string(),
  version,
  upcoming: z.array(z.extend(terms, { from: instant })),
  bonuses: z.int(),
  cost: z.int(),
  onHold: z.int(),
});
export type PlanForStaff = z.output<typeof plan>;

const forFinance = { access: 'staff', roles: ['finance'] } as const;

export const listPlans = defineCall({
  ...forFinance,
  path: 'pointsConsole/plans',
  summary: 'Every bonus plan with its cost in a period, and any loop that would gain value',
  readOnly: true,
  input: z.object({ period }),
  output: z.object({
    plans: z.array(plan),
    warnings: z.array(z.object({ from: instant, text: localized(500) })),
  }),
  errors: [],
});

export const changePlan = defineCall({
  ...forFinance,
  path: 'pointsConsole/changePlan',
  summary: 'Asks a second person to change a plan from a day in Bangkok on, or from now',
  secondPerson: ['plan.change'],
  input: z.extend(terms, {
    plan: z.enum(PLANS),
    from: z.optional(calendarDay),
    version: editedVersion,
  }),
  output: doneOrAsked,
  errors: ['plan_fixed', 'plan_mismatch', 'plan_gains', 'approval_pending'],
  makesStale: [listPlans],
});
