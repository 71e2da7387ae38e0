import type { Queryable } from '@krapao/db';
import type { LineCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { findMember, requireMember } from '@krapao/member/server';
import { maskMobile, MINUTE_MS } from '@krapao/thai';
import { authErrors } from '../../contract';

const LIFETIME_MS = 30 * MINUTE_MS;
const PURPOSE = 'mobile-proof';

interface Proof {
  lineUserId: string;
  mobile: string;
  expiresAt: number;
}

/** A LINE account that has passed the OTP of a mobile number. */
export interface Visitor {
  lineUserId: string;
  mobile: string;
}

export async function requireUnbound(db: Queryable, boundMemberId: string | null): Promise<void> {
  if (!boundMemberId) return;
  const { mobile } = await requireMember(db, boundMemberId);
  throw authErrors.refusal('line_already_bound', { mobileNo: maskMobile(mobile) });
}

/** Sealed rather than stored, so that nothing is kept of someone who never joins. */
export function sealProof(keys: Keys, visitor: Visitor, now: Date): string {
  const proof: Proof = { ...visitor, expiresAt: now.getTime() + LIFETIME_MS };
  return keys.encrypt(PURPOSE, JSON.stringify(proof));
}

function unseal(keys: Keys, sealed: string): Proof | undefined {
  try {
    return JSON.parse(keys.decrypt(PURPOSE, sealed)) as Proof;
  } catch {
    return undefined;
  }
}

export async function requireVisitor(
  db: Queryable,
  keys: Keys,
  caller: LineCaller,
  sealed: string,
): Promise<Visitor> {
  await requireUnbound(db, caller.memberId);
  const proof = unseal(keys, sealed);
  if (proof?.lineUserId !== caller.lineUserId || proof.expiresAt <= db.now().getTime())
    throw authErrors.refusal('mobile_proof_expired');
  // A move ends the member's sessions, which also spends the proof that was used for it.
  const { securedAt } = (await findMember(db, { mobile: proof.mobile })) ?? {};
  if (securedAt && securedAt.getTime() >= proof.expiresAt - LIFETIME_MS)
    throw authErrors.refusal('mobile_proof_expired');
  return { lineUserId: proof.lineUserId, mobile: proof.mobile };
}
