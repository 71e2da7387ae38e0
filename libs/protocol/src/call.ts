import type * as z from 'zod/mini';

/**
 * Who may make a call: anyone, a verified LINE account, a member with a session, either of those
 * two, or staff with one of the call's roles.
 */
export type Access = 'public' | 'line' | 'line-or-member' | 'member' | 'staff';

export const STAFF_ROLES = [
  'admin',
  'kyc',
  'finance',
  'shop',
  'support',
  'marketing',
  'risk',
] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** Every staff call that changes something declares one of these, and a test holds it to that. */
export interface Oversight {
  /** The kinds of request by which it asks a second person, always or past a budget. */
  secondPerson?: readonly string[];
  /** Why one person cannot make, send out or take over value with it. */
  harmless?: string;
}

/**
 * What several libraries both change and show, so that none need name another's calls.
 * - `money`: any balance, limit or history. A call that `movesValue` makes it stale without saying so.
 * - `files`: a member's pictures and storage.
 * - `settings`: whatever staff see of a setting's value.
 * - `queues`: what waits for staff. Every staff call that changes something makes it stale.
 */
export type Subject = 'money' | 'files' | 'queues' | 'settings';

/** A read, by its declaration, or all the reads that follow a subject. */
export type Stale = Subject | { path: string; readOnly: true };

export interface Call extends Oversight {
  /** `<service>/<name>`, served under `/api/v1/`, or a whole path that begins with `/`. */
  path: string;
  summary: string;
  access: Access;
  /** For staff calls. An admin may always call. */
  roles?: readonly StaffRole[];
  /** A public call that is told of the member's session, where there is a live one. */
  knowsMember?: true;
  /** Changes nothing, so the client may repeat it. */
  readOnly?: true;
  /** A read of a few indexed rows that asks no provider, so it may share a request with others. */
  quick?: true;
  /** Its `data.token` is a member's session, with which the reply answers the input's `reads`. */
  opensSession?: true;
  /** For a read: the subjects that it shows. */
  follows?: readonly Subject[];
  /** For any other call: what an open screen reads again after it. It may be empty, but not missing. */
  makesStale?: readonly Stale[];
  /** Needs an idempotency key, under which it happens once. */
  movesValue?: true;
  /**
   * A repeat does no harm, so it runs afresh and its reply is never kept. Any other call that changes
   * something answers a repeat under the same idempotency key with its first reply.
   */
  repeatable?: true;
  /** Reveals another member, so it counts against the hourly look-up limit. */
  looksUpMember?: true;
  /** Staff calls always work during maintenance. This lets in another, such as their login. */
  duringMaintenance?: true;
  /** A session that is confined to one screen, as at a store's counter, may still make it. */
  whileConfined?: true;
  /** Also accepts its input as the plain body, without `{payload}`. */
  acceptsBareInput?: true;
  /** Replaces `success` as the reply's `message`. */
  successMessage?: string;
  /** Output fields that are repeated at the top level of the reply. */
  topLevelFields?: readonly string[];
  input: z.ZodMiniType;
  output: z.ZodMiniType;
  /** The codes that it refuses with, besides the common ones. Tests fail on any other. */
  errors: readonly string[];
}

export type CallInput<C extends Call> = z.input<C['input']>;
export type ParsedInput<C extends Call> = z.output<C['input']>;
export type CallOutput<C extends Call> = z.output<C['output']>;

/** Declares a call once. The client's types, the server's checks and OpenAPI follow from it. */
export function defineCall<
  const C extends Call & ({ readOnly: true } | { makesStale: readonly Stale[] }),
>(call: C): C {
  return call;
}

export function urlPathOf(path: string): string {
  return path.startsWith('/') ? path : `/api/v1/${path}`;
}
