import { CONSENT_PURPOSES } from '@krapao/member/contract';
import { defineCall, instant, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';

const purpose = z.enum(CONSENT_PURPOSES);
const consent = z.object({ purpose, version: z.int(), given: z.boolean() });
export type Consent = z.output<typeof consent>;

export const listConsents = defineCall({
  path: 'pubsubAccount/consents',
  summary: 'Whether the caller agrees to each purpose’s version in force, and their past answers',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    consents: z.array(consent),
    history: z.array(z.extend(consent, { at: instant })),
  }),
  errors: [],
});

export const setConsent = defineCall({
  path: 'pubsubAccount/setConsent',
  summary: 'Gives or withdraws consent to the version that the caller was shown',
  access: 'member',
  input: consent,
  output: nothing,
  errors: ['consent_outdated', 'consent_needed'],
  makesStale: [listConsents],
});
