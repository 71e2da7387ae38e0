import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { StaffRole } from '@krapao/protocol';
import { staffErrors } from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { hashPassword } from '../login/password';
import { newTotpKey, sealTotpKey } from '../login/totp';
import { accounts } from '../schema';

export type Account = typeof accounts.$inferSelect;

export interface NewAccount {
  username: string;
  name: string;
  roles: StaffRole[];
  /** Left out for someone who will be invited to choose their own. */
  password?: string;
  totpKey?: string;
}

export async function insertAccount(
  tx: Tx,
  keys: Keys,
  { password, totpKey = newTotpKey(), ...person }: NewAccount,
): Promise<Account> {
  const [account] = await tx
    .insert(accounts)
    .values({
      ...person,
      passwordHash: password ? await hashPassword(keys, password) : null,
      totpKey: sealTotpKey(keys, totpKey),
      createdAt: tx.now(),
    })
    .onConflictDoNothing()
    .returning();
  if (!account) throw staffErrors.refusal('username_taken');
  return account;
}

/** A login that no admin made: by the command line, the demo or a test. */
export async function createAccount(tx: Tx, keys: Keys, person: NewAccount): Promise<Account> {
  const account = await insertAccount(tx, keys, person);
  await recordAudit(tx, null, {
    action: 'staff.add',
    subject: `staff:${account.username}`,
    details: { roles: account.roles },
  });
  return account;
}
