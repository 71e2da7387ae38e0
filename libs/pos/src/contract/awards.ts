import {
  type AppLink,
  cursor,
  defineCall,
  hundredths,
  instant,
  localized,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { byStore } from './stores';

export const RECEIPT_LENGTH = 64;
/** What a member's QR begins with. */
export const MEMBER_CODE_PREFIX = 'KPM:';

export const AWARD_STATUSES = ['given', 'unclaimed', 'voided', 'lapsed'] as const;

export const claimRoute = (awardId: string): AppLink => `/claim_points?id=${awardId}`;

/** A cash sale, with the member's scanned code or else their mobile number. */
export const cashSale = z.object({
  mobile: z.optional(text(40)),
  memberCode: z.optional(text(200)),
  amountSatang: hundredths,
  receipt: text(RECEIPT_LENGTH).check(z.regex(/[\p{L}\p{N}]/u, 'must have a letter or a digit')),
});
export type CashSale = z.output<typeof cashSale>;

export const award = z.object({
  id: z.string(),
  status: z.enum(AWARD_STATUSES),
  amountSatang: z.int(),
  receipt: z.string(),
  pointsHundredths: z.int(),
  /** What it takes from the store's points fund. */
  costSatang: z.int(),
  createdAt: instant,
});
export type Award = z.output<typeof award>;

export const AWARD_ERRORS = [
  'mobile_invalid',
  'member_code_invalid',
  'own_award',
  'receipt_used',
  'award_too_small',
  'award_cap',
  'fund_short',
  'store_not_ready',
  'owner_cannot_pay',
] as const;
export const VOID_ERRORS = ['award_not_found', 'void_too_late', 'award_spent'] as const;

export const byAward = z.object({ id: text(64) });

export const getMemberCode = defineCall({
  path: 'posBackend/memberCode',
  summary: 'A short-lived code that a cashier scans to give the caller points',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ code: z.string(), seconds: z.int() }),
  errors: [],
});

export const lookUpClaim = defineCall({
  path: 'posBackend/lookUpClaim',
  summary: 'The store and the points behind a claim QR',
  access: 'public',
  readOnly: true,
  input: byAward,
  output: z.object({ storeName: z.string(), pointsHundredths: z.int(), until: instant }),
  errors: ['award_not_found', 'award_ended'],
});

export const claimAward = defineCall({
  path: 'posBackend/claimAward',
  summary: 'Takes the points that a store set aside for the caller’s mobile number',
  access: 'member',
  movesValue: true,
  input: byAward,
  output: nothing,
  errors: ['award_not_found', 'award_ended', 'other_mobile'],
  makesStale: [],
});

export const listAwards = defineCall({
  path: 'posBackend/awards',
  summary: 'The points that a store gave for cash, newest first, with who gave them',
  access: 'member',
  readOnly: true,
  input: z.extend(byStore, { cursor }),
  output: pageOf(z.extend(award, { by: localized(401) })),
  errors: ['store_not_found'],
  follows: ['money'],
});
