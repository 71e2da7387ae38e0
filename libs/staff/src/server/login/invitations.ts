import type { Db, Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { ParsedInput } from '@krapao/protocol';
import { addMs, cleanTyped, DAY_MS } from '@krapao/thai';
import { and, eq, gt, isNotNull } from 'drizzle-orm';
import { staffErrors, type acceptInvitation, type readInvitation } from '../../contract';
import type { Account } from '../accounts/create-account';
import { ForApprover, type Pair } from '../approvals/on-approval';
import { recordAudit } from '../audit/record-audit';
import { accounts } from '../schema';
import { t } from '../texts';
import { hashPassword, refuseCommonPassword } from './password';
import { endSessions, hashToken, startSession } from './sessions';
import { newTotpKey, openTotpKey, sealTotpKey, stepOfCode } from './totp';
import { NO_TRIES_USED } from './tries';

type Halves = ParsedInput<typeof readInvitation>;

/** The approver's half of an invitation. Derived, so that a lost reply does not lose it. */
export function approvalCodeOf(keys: Keys, invitationHash: string): string {
  const digits = keys.hash('staff-approval-code', invitationHash).slice(0, 12).toUpperCase();
  return digits.replace(/(.{4})(?=.)/g, '$1-');
}

/** Voids the password, the authenticator and every session. The asker's link can then set new ones. */
export async function invite(
  tx: Tx,
  keys: Keys,
  staffId: string,
  invitation: string,
  { asker, approver }: Pair,
): Promise<ForApprover> {
  await tx
    .update(accounts)
    .set({
      ...NO_TRIES_USED,
      passwordHash: null,
      totpKey: sealTotpKey(keys, newTotpKey()),
      invitedBy: asker.id,
      approvedBy: approver.id,
      invitedAt: tx.now(),
      invitation,
      invitationExpiresAt: addMs(tx.now(), DAY_MS),
    })
    .where(eq(accounts.id, staffId));
  await endSessions(tx, staffId);

  const code = approvalCodeOf(keys, invitation);
  return new ForApprover(t('invitationCode', { code, username: asker.username }));
}

export async function requireInvited(db: Queryable, keys: Keys, given: Halves): Promise<Account> {
  const invitation = hashToken(given.invitation);
  const [account] = await db
    .select()
    .from(accounts)
    .where(
      and(
        eq(accounts.invitation, invitation),
        gt(accounts.invitationExpiresAt, db.now()),
        isNotNull(accounts.approvedBy),
        eq(accounts.disabled, false),
      ),
    )
    .for('no key update');
  // Hashed, so that the time of the comparison tells nothing.
  const bare = (code: string): string =>
    hashToken(cleanTyped(code).toUpperCase().replace(/[ -]/g, ''));
  if (!account || bare(given.approvalCode) !== bare(approvalCodeOf(keys, invitation)))
    throw staffErrors.refusal('invitation_invalid');
  return account;
}

export async function enrol(
  db: Db,
  keys: Keys,
  { newPassword, code, ...halves }: ParsedInput<typeof acceptInvitation>,
): Promise<string> {
  // Once for the hash's sake, which a stranger must not cause, and again under the lock.
  await requireInvited(db, keys, halves);
  await refuseCommonPassword(newPassword);
  const passwordHash = await hashPassword(keys, newPassword);
  return db.transaction(async (tx) => {
    const { id, username, totpKey } = await requireInvited(tx, keys, halves);
    const totpStep = stepOfCode(openTotpKey(keys, totpKey), code, tx.now());
    if (totpStep === null) throw staffErrors.refusal('code_wrong');
    await tx
      .update(accounts)
      .set({
        ...NO_TRIES_USED,
        passwordHash,
        totpStep,
        invitation: null,
        invitationExpiresAt: null,
        lastLoginAt: tx.now(),
      })
      .where(eq(accounts.id, id));
    await recordAudit(tx, { staffId: id }, { action: 'staff.enrol', subject: `staff:${username}` });
    return startSession(tx, id);
  });
}
