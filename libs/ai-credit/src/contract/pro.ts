import { defineCall, instant, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { getCredit } from './credit';
import { STANDING_ERRORS } from './errors';

const upgraded = z.object({ until: instant });

export const claimTrial = defineCall({
  path: 'aiCredit/claimTrial',
  summary: 'Starts a free month of Pro, once per person',
  access: 'member',
  movesValue: true,
  input: nothing,
  output: upgraded,
  errors: ['verify_identity_first', 'trial_claimed', 'upgrade_failed', ...STANDING_ERRORS],
  makesStale: [getCredit],
});

export const redeemCode = defineCall({
  path: 'aiCredit/redeemCode',
  summary: 'Adds the months of a Pro code',
  access: 'member',
  movesValue: true,
  input: z.object({ code: text(40) }),
  output: upgraded,
  errors: ['code_not_found', 'code_used', 'code_expired', ...STANDING_ERRORS],
  makesStale: [getCredit],
});

export const setProRenewal = defineCall({
  path: 'aiCredit/setRenewal',
  summary: 'Switches Pro’s monthly renewal from points',
  access: 'member',
  input: z.object({
    autoRenew: z.boolean(),
    /** As it was shown. */
    priceSatang: z.optional(z.int()),
  }),
  output: nothing,
  errors: ['not_on_pro', 'price_changed'],
  makesStale: [getCredit],
});
