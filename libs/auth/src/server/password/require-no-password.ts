import type { Queryable } from '@krapao/db';
import { hasPassword } from '@krapao/member/server';
import { authErrors } from '../../contract';

/** The PIN and an OTP stand in for the password only once support has cleared it. */
export async function requireNoPassword(db: Queryable, memberId: string): Promise<void> {
  if (await hasPassword(db, memberId)) throw authErrors.refusal('password_already_set');
}
