import {
  cursor,
  defineCall,
  doneOrAsked,
  editedVersion,
  instant,
  localized,
  nothing,
  pageOf,
  version,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  between,
  byId,
  byMarketing,
  day,
  details,
  figure,
  forMarketing,
  id,
  name,
  rule,
  storeIds,
} from './fields';

export const PAYMENT_TRIGGERS = [
  'any_purchase',
  'purchase',
  'store_payment',
  'visit',
  'top_up',
] as const;
/** A `gift` goes once to each member of the audience, as they come into it. */
export const TRIGGERS = [...PAYMENT_TRIGGERS, 'joining', 'verifying', 'birthday', 'gift'] as const;
export type Trigger = (typeof TRIGGERS)[number];
/** Those on which a member earns the points that a multiplier multiplies. */
export const MULTIPLIED_TRIGGERS: readonly Trigger[] = [
  'any_purchase',
  'purchase',
  'store_payment',
];
export const STORE_TRIGGERS: readonly Trigger[] = ['store_payment', 'visit'];
export const isPaymentTrigger = (trigger: Trigger): boolean =>
  (PAYMENT_TRIGGERS as readonly Trigger[]).includes(trigger);

export const PRIZES = ['points', 'multiplier', 'coupon'] as const;

const time = z.string().check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time, as 09:30'));

const terms = z.object({
  name,
  details,
  trigger: z.enum(TRIGGERS),
  /** For a `visit`. */
  everyNth: z.nullable(between(2, 50)),
  firstDay: day,
  lastDay: day,
  /** Monday is 1. */
  weekdays: z.array(between(1, 7)).check(z.minLength(1), z.maxLength(7)),
  /** Equal for all day. The hours may pass midnight. */
  fromTime: time,
  untilTime: time,
  audienceId: z.nullable(id),
  storeIds,
  categoryIds: z.array(id).check(z.maxLength(200)),
  minSatang: figure(0),
  prize: z.enum(PRIZES),
  pointsHundredths: z.nullable(figure(1)),
  /** In hundredths: 200 doubles. */
  multiplier: z.nullable(between(101, 5000)),
  couponId: z.nullable(id),
  /** The most that one person gets, in baht's worth. */
  capSatang: figure(1),
  budgetSatang: figure(1),
  holdsOut: z.boolean(),
});
export type CampaignTerms = z.output<typeof terms>;
type Terms = CampaignTerms;

const campaignRow = z.extend(terms, {
  id,
  state: z.enum(['draft', 'scheduled', 'running', 'spent', 'ended']),
  awaitsApproval: z.boolean(),
  spentSatang: z.int(),
  version,
});
export type CampaignRow = z.output<typeof campaignRow>;

export const listCampaigns = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/campaigns',
  summary: 'Campaigns, newest first',
  input: z.object({ cursor }),
  output: pageOf(campaignRow),
  follows: ['queues'],
});

export const getCampaign = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/campaign',
  summary: 'One campaign',
  input: byId,
  output: campaignRow,
  follows: ['queues'],
});

export const estimateCampaign = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/estimate',
  summary: 'What a campaign would have cost over the last 30 days, without its budget',
  input: byId,
  output: z.object({ members: z.int(), costSatang: z.int() }),
});

const arm = z.object({ members: z.int(), salesSatang: z.int() });

export const getResults = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/results',
  summary: 'A campaign’s reach, cost and sales, against its holdout',
  input: byId,
  output: z.object({
    reached: arm,
    heldOut: arm,
    rewarded: z.int(),
    costSatang: z.int(),
    couponsUsed: z.int(),
    /** The sales that the campaign added, give or take a 95% margin. Null while the holdout is too small. */
    lift: z.nullable(z.object({ satang: z.int(), marginSatang: z.int() })),
  }),
});

export const saveCampaign = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/saveCampaign',
  summary: 'Adds or edits a draft',
  harmless: 'A draft pays nothing until its launch is approved',
  input: z.extend(terms, { id: z.optional(id), version: editedVersion }).check(
    rule<Terms>(
      'lastDay',
      'must not be before the first day',
      (one) => one.lastDay >= one.firstDay,
    ),
    rule<Terms>(
      'everyNth',
      'is needed for a stamp card',
      (one) => one.trigger !== 'visit' || one.everyNth !== null,
    ),
    // Or ten payments of a satang would fill a card.
    rule<Terms>(
      'minSatang',
      'is needed for a stamp card',
      (one) => one.trigger !== 'visit' || one.minSatang > 0,
    ),
    rule<Terms>(
      'pointsHundredths',
      'is needed',
      (one) => one.prize !== 'points' || one.pointsHundredths !== null,
    ),
    rule<Terms>(
      'multiplier',
      'is needed',
      (one) => one.prize !== 'multiplier' || one.multiplier !== null,
    ),
    rule<Terms>('couponId', 'is needed', (one) => one.prize !== 'coupon' || one.couponId !== null),
    rule<Terms>(
      'prize',
      'can be a multiplier only on purchases',
      (one) => one.prize !== 'multiplier' || MULTIPLIED_TRIGGERS.includes(one.trigger),
    ),
    rule<Terms>(
      'storeIds',
      'are only for store payments and stamp cards',
      (one) => one.storeIds.length === 0 || STORE_TRIGGERS.includes(one.trigger),
    ),
    rule<Terms>(
      'categoryIds',
      'are only for shop purchases',
      (one) => one.categoryIds.length === 0 || one.trigger === 'purchase',
    ),
  ),
  output: byId,
  errors: ['not_a_draft', 'cap_below_reward', 'coupon_ends_first'],
  makesStale: [listCampaigns, getCampaign, estimateCampaign],
});

export const requestLaunch = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/requestLaunch',
  summary: 'Asks a second person to approve a draft and its budget',
  secondPerson: ['loyalty.launch-campaign'],
  input: byId,
  output: doneOrAsked,
  errors: ['not_a_draft', 'campaign_over', 'approval_pending'],
  makesStale: [],
});

export const stopCampaign = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/stopCampaign',
  summary: 'Ends a campaign or a draft now. What members have earned stays theirs',
  harmless: 'It only stops value from being given',
  input: byId,
  output: nothing,
  errors: [],
  makesStale: [listCampaigns, getCampaign],
});

const offer = z.extend(
  z.pick(terms, {
    name: true,
    details: true,
    trigger: true,
    everyNth: true,
    lastDay: true,
    weekdays: true,
    fromTime: true,
    untilTime: true,
    minSatang: true,
    prize: true,
    pointsHundredths: true,
    multiplier: true,
  }),
  {
    id,
    couponName: z.nullable(localized(100)),
    /** Its stores or categories. */
    onlyAt: z.array(localized(200)),
    /** On the card that is being filled. */
    stamps: z.int(),
  },
);
export type Offer = z.output<typeof offer>;

export const listOffers = defineCall({
  path: 'loyalty/offers',
  summary:
    'The campaigns that are running for the caller, their promotional points, and what is on its way',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    offers: z.array(offer),
    promo: z.object({
      hundredths: z.int(),
      expiring: z.array(z.object({ hundredths: z.int(), expiresAt: instant })),
    }),
    /** A coupon has no points. */
    pending: z.array(
      z.object({
        id,
        name: localized(200),
        hundredths: z.int(),
        until: z.enum(['final', 'verified']),
      }),
    ),
  }),
  errors: [],
  follows: ['money'],
});
