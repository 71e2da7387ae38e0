import { instant } from '@krapao/protocol';
import * as z from 'zod/mini';

/** `own_mobile` is the member's own change. `recycled_number` is asked for by a number's new holder. */
export const RECOVERY_KINDS = [
  'mobile',
  'password',
  'line',
  'cooling_off',
  'own_mobile',
  'recycled_number',
] as const;
export type RecoveryKind = (typeof RECOVERY_KINDS)[number];

export const SECURITY_EVENT_KINDS = [
  'login',
  'pin_check',
  'password_check',
  'pin_reset',
  'password_change',
  'line_move',
  'sessions_ended',
  ...RECOVERY_KINDS,
] as const;
export type SecurityEventKind = (typeof SECURITY_EVENT_KINDS)[number];

export const SECURITY_OUTCOMES = [
  'done',
  'wrong',
  'locked',
  'asked',
  'objected',
  'cancelled',
] as const;
export type SecurityOutcome = (typeof SECURITY_OUTCOMES)[number];

export const securityEvent = z.object({
  id: z.int(),
  at: instant,
  kind: z.enum(SECURITY_EVENT_KINDS),
  outcome: z.enum(SECURITY_OUTCOMES),
  device: z.nullable(z.string()),
  address: z.nullable(z.string()),
  /** Its last characters, where it is not the LINE account that is bound now. */
  otherLineAccount: z.nullable(z.string()),
});
export type SecurityEvent = z.output<typeof securityEvent>;

export const openRecovery = z.object({
  recoveryId: z.string(),
  kind: z.enum(RECOVERY_KINDS),
  /** `allowed`: an officer has heard the objection, and it goes ahead. */
  status: z.enum(['waiting', 'objected', 'allowed']),
  /** Masked. */
  newMobile: z.nullable(z.string()),
  askedAt: instant,
  dueAt: instant,
});
export type OpenRecovery = z.output<typeof openRecovery>;

/** Null when there is none. */
export const coolingOff = z.nullable(
  z.object({
    /** Null once the 24 hours have passed. */
    until: z.nullable(instant),
    /** Null once proof has been given. The password does not serve for `review`. */
    needs: z.nullable(z.enum(['password', 'review'])),
    leftSatang: z.int(),
  }),
);
export type CoolingOff = z.output<typeof coolingOff>;
