import { defineCall, nothing, text, type AppLink } from '@krapao/protocol';
import * as z from 'zod/mini';
import { FIELDS, KINDS } from './fields';

/** `adjust` sends typed details back, and `fail-edit` a picture among them. */
export const APPLIED_STATUSES = [
  'pending',
  'success',
  'adjust',
  'fail-edit',
  'fail-contact',
  'terminate',
  'riskChange',
] as const;
export const status = z.enum(['none', ...APPLIED_STATUSES]);
export type Status = z.output<typeof status>;

export const isSentBack = (it: Status): it is 'adjust' | 'fail-edit' =>
  it === 'adjust' || it === 'fail-edit';

export const REASON_MAX_LENGTH = 300;
export const reason = text(REASON_MAX_LENGTH).check(z.minLength(1));
export const correction = z.object({ field: z.enum(FIELDS), reason });
export type Correction = z.output<typeof correction>;

export const getStanding = defineCall({
  path: 'webkyc/status',
  summary: 'Where the caller’s identity verification stands',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    status,
    kind: z.enum(KINDS),
    hasDraft: z.boolean(),
    /** Their cooling-off waits for proof, which verifying again would give. */
    awaitsProof: z.boolean(),
    /** The last of the working days in which an officer decides. */
    dueOn: z.nullable(z.string()),
    /** The officer's. Empty for a `riskChange` that the document's expiry caused. */
    reason: z.string(),
    corrections: z.array(correction),
  }),
  errors: [],
});
export type Standing = z.output<typeof getStanding.output>;

/** The page that tells a member of this standing what happens next. */
export function routeOf({ status, kind }: Pick<Standing, 'status' | 'kind'>): AppLink {
  const own = kind === 'citizen' ? '/kyc' : '/kyc_national';
  if (status === 'none') return own;
  if (status === 'success') return `${own}/success`;
  return isSentBack(status) || status === 'fail-contact' ? '/kyc/adjust' : `/kyc/${status}`;
}
