import type { IncomingHttpHeaders } from 'node:http';
import type { Db } from '@krapao/db';
import { commonErrors, HEADERS, type Access, type StaffRole } from '@krapao/protocol';
import type { Authenticate, Authenticators, Caller, CallerByAccess } from '../caller';

export function identityOf(caller: Caller): string {
  if (caller.kind === 'line') return `line:${caller.lineUserId}`;
  return caller.kind === 'member' ? `member:${caller.memberId}` : `staff:${caller.staffId}`;
}

export function headerOf(headers: IncomingHttpHeaders, name: string): string | undefined {
  const value = headers[name];
  return typeof value === 'string' ? value : undefined;
}

/** Whatever the caller goes by, before it is checked. */
export const tokenOf = (headers: IncomingHttpHeaders): string | undefined =>
  headers.authorization ?? headerOf(headers, HEADERS.idToken);

/** Denies by default: where no module vouches for a kind of caller, nobody is one. */
export function authenticator(db: Db, known: Authenticators): Authenticate {
  async function callerOf(
    headers: IncomingHttpHeaders,
    access: Access,
    roles: readonly StaffRole[],
    whileConfined: boolean,
  ): Promise<Caller | null> {
    if (access === 'public') return null;
    const session = /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];

    if (access === 'line' || (access === 'line-or-member' && !session)) {
      const idToken = headerOf(headers, HEADERS.idToken);
      if (!idToken || !known.line) throw commonErrors.refusal('id_token_invalid');
      return known.line(db, idToken);
    }
    const check = access === 'staff' ? known.staff : known.member;
    if (!session || !check) throw commonErrors.refusal('session_expired');
    const caller = await check(db, session, HEADERS.refresh in headers);
    if (caller.kind === 'staff' && !caller.roles.some((r) => r === 'admin' || roles.includes(r))) {
      throw commonErrors.refusal('forbidden');
    }
    if (caller.kind === 'member' && caller.confinedTo && !whileConfined)
      throw commonErrors.refusal('session_confined', { route: caller.confinedTo });
    return caller;
  }

  return (headers, access, roles = [], whileConfined = false) =>
    callerOf(headers, access, roles, whileConfined) as Promise<CallerByAccess[typeof access]>;
}

/** A payload may name its sender, as the app's calls do, and never anyone else. */
export function requireOwnIds(caller: Caller | null, payload: unknown): void {
  if (!caller || caller.kind === 'staff') return;
  const { userId = caller.lineUserId, memberId = caller.memberId } = (payload ?? {}) as {
    userId?: unknown;
    memberId?: unknown;
  };
  if (userId !== caller.lineUserId || memberId !== caller.memberId) {
    throw commonErrors.refusal('forbidden');
  }
}
