import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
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

export async function createAccount(
  tx: Tx,
  keys: Keys,
  by: StaffCaller | null,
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
  await recordAudit(tx, by, {
    action: 'staff.add',
    subject: `staff:${account.username}`,
    details: { roles: account.roles },
  });
  return account;
}
