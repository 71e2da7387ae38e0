import type { StaffRole } from '@krapao/protocol';
import type { WireOptions } from '../wire-client';

/** A member, as they send a call. */
export interface Party extends WireOptions {
  id: string;
}

/** One caller of each kind that the server knows. Leave out a kind whose library is not running. */
export interface Callers {
  /** A LINE account with no session. */
  line?: WireOptions;
  member?: WireOptions;
  staff?: Record<StaffRole, WireOptions>;
}

/** A call's reply (its refusal's code, or its data), and the tables that it changed. */
export interface Outcome {
  answer: unknown;
  changed: string[];
}

/**
 * A call with the owner's real ids. The input may depend on who sends it, to mix their own ids with
 * the owner's. Unless `outcome` says otherwise, the stranger finds nothing and changes nothing.
 */
export type Attempt = [
  path: string,
  input: object | ((sender: Party) => object),
  outcome?: Partial<Outcome>,
];

/** The stranger makes each attempt, and then the owner, for whom it must go differently. */
export interface Trespass {
  owner: Party;
  stranger: Party;
  attempts: Attempt[];
}

/** Who may make each of a module's calls. A call or route that is left out fails the test. */
export interface AccessCases {
  callers: Callers;
  /** The calls that anyone may make. */
  open?: string[];
  /** The calls that a LINE account may make without a session. */
  beforeLogin?: string[];
  /** The roles of its staff calls. The first match decides. */
  roles?: [paths: RegExp, roles: readonly StaffRole[]][];
  /** Calls whose input names nothing: what they touch follows from the caller. */
  withoutIds?: string[];
  /** Calls whose ids are meant to pass between people, such as whom to pay. */
  shared?: string[];
  /** Every other call that takes input, by a name for each set-up. */
  trespasses?: Record<string, () => Promise<Trespass>>;
  /** What guards each plain route. Imports and downloads are checked without being listed. */
  routes?: Record<string, string>;
}

/** For a call that answers as if it had worked, so as not to reveal what exists. */
export const IGNORED: Partial<Outcome> = { answer: {} };

/** The paths of several calls of one service. */
export const under = (service: string, ...names: string[]): string[] =>
  names.map((name) => `${service}/${name}`);
