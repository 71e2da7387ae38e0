import type { IncomingHttpHeaders } from 'node:http';
import type { Queryable } from '@krapao/db';
import type { Access, StaffRole } from '@krapao/protocol';

/** A LINE account whose ID token we verified. It may be bound to a member, who is not logged in. */
export interface LineCaller {
  kind: 'line';
  lineUserId: string;
  memberId: string | null;
}

export interface MemberCaller {
  kind: 'member';
  lineUserId: string | null;
  memberId: string;
  sessionId: string;
  /** The route to which the session is confined. It may then make only calls marked `whileConfined`. */
  confinedTo?: string | null;
}

export interface StaffCaller {
  kind: 'staff';
  staffId: string;
  roles: readonly StaffRole[];
  sessionId: string;
}

export interface CallerByAccess {
  public: null;
  line: LineCaller;
  'line-or-member': LineCaller | MemberCaller;
  member: MemberCaller;
  staff: StaffCaller;
}

export type Caller = LineCaller | MemberCaller | StaffCaller;

/** Each turns a token into its caller, or refuses. The libraries that own callers supply them. */
export interface Authenticators {
  line?(db: Queryable, idToken: string): Promise<LineCaller>;
  member?(db: Queryable, sessionToken: string): Promise<MemberCaller>;
  staff?(db: Queryable, sessionToken: string, isRefresh: boolean): Promise<StaffCaller>;
}

export type Authenticate = <A extends Access>(
  headers: IncomingHttpHeaders,
  access: A,
  roles?: readonly StaffRole[],
  whileConfined?: boolean,
) => Promise<CallerByAccess[A]>;
