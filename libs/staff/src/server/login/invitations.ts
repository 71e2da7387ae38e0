import type { Db, Queryable, Tx } from '@krapao/db';
import { randomToken, type Keys } from '@krapao/keys';
import type { ParsedInput } from '@krapao/protocol';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { staffErrors, type acceptInvitation } from '../../contract';
import type { Account } from '../accounts/create-account';
import { recordAudit } from '../audit/record-audit';
import { accounts } from '../schema';
import { hashPassword } from './password';
import { endSessions, hashToken, startSession } from './sessions';
import { newTotpKey, openTotpKey, sealTotpKey, stepOfCode } from './totp';
import { NO_TRIES_USED } from './tries';

/** Voids the password, the authenticator and every session, and gives the token that sets new ones. */
export async function invite(
  tx: Tx,
  keys: Keys,
  staffId: string,
  invitedBy: string,
): Promise<string> {
  const token = randomToken();
  await tx
    .update(accounts)
    .set({
      ...NO_TRIES_USED,
      passwordHash: null,
      totpKey: sealTotpKey(keys, newTotpKey()),
      invitedBy,
      invitedAt: tx.now(),
      invitation: hashToken(token),
      invitationExpiresAt: addMs(tx.now(), DAY_MS),
    })
    .where(eq(accounts.id, staffId));
  await endSessions(tx, staffId);
  return token;
}

export async function requireInvited(db: Queryable, token: string): Promise<Account> {
  const [account] = await db
    .select()
    .from(accounts)
    .where(
      and(
        eq(accounts.invitation, hashToken(token)),
        gt(accounts.invitationExpiresAt, db.now()),
        eq(accounts.disabled, false),
      ),
    )
    .for('no key update');
  if (!account) throw staffErrors.refusal('invitation_invalid');
  return account;
}

export function enrol(
  db: Db,
  keys: Keys,
  { invitation, newPassword, code }: ParsedInput<typeof acceptInvitation>,
): Promise<string> {
  return db.transaction(async (tx) => {
    const { id, username, totpKey } = await requireInvited(tx, invitation);
    const totpStep = stepOfCode(openTotpKey(keys, totpKey), code, tx.now());
    if (totpStep === null) throw staffErrors.refusal('code_wrong');
    await tx
      .update(accounts)
      .set({
        ...NO_TRIES_USED,
        passwordHash: await hashPassword(keys, newPassword),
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
