import type { Tx } from '@krapao/db';
import type { Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { StaffRole } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { staffErrors } from '../../contract';
import { withdrawRequestsOf } from '../approvals/decide';
import { onApproval, type Pair } from '../approvals/on-approval';
import { defineApproval, type Approval } from '../approvals/request-approval';
import { invite } from '../login/invitations';
import { endSessions } from '../login/sessions';
import { NO_TRIES_USED } from '../login/tries';
import { accounts } from '../schema';
import { countAdmins, lockRoster } from './admins';
import { insertAccount, type Account } from './create-account';
import { requireAccount } from './require-account';

interface OfAccount {
  staffId: string;
}

/** The SHA-256 of the token that only the asker was given. */
interface Invited {
  invitation: string;
}

export type Newcomer = Pick<Account, 'username' | 'name' | 'roles'>;

const byAdmins = { roles: ['admin'], errors: ['last_admin', 'username_taken'] } as const;

export const addition = defineApproval<Newcomer & Invited>({ ...byAdmins, kind: 'staff.add' });
export const reset = defineApproval<OfAccount & Invited>({ ...byAdmins, kind: 'staff.reset' });
export const enabling = defineApproval<OfAccount>({ ...byAdmins, kind: 'staff.enable' });
export const disabling = defineApproval<OfAccount>({ ...byAdmins, kind: 'staff.disable' });
export const roleChange = defineApproval<OfAccount & Pick<Account, 'roles'>>({
  ...byAdmins,
  kind: 'staff.edit',
});

export async function requireAnAdmin(tx: Tx): Promise<void> {
  if ((await countAdmins(tx)) === 0) throw staffErrors.refusal('last_admin');
}

export async function disable(tx: Tx, { staffId }: OfAccount): Promise<void> {
  await tx.update(accounts).set({ disabled: true }).where(eq(accounts.id, staffId));
  await endSessions(tx, staffId);
  await withdrawRequestsOf(tx, staffId);
}

export async function enable(tx: Tx, { staffId }: OfAccount): Promise<void> {
  await tx
    .update(accounts)
    .set({ ...NO_TRIES_USED, disabled: false })
    .where(eq(accounts.id, staffId));
}

export async function setRoles(tx: Tx, staffId: string, roles: StaffRole[]): Promise<void> {
  await tx.update(accounts).set({ roles }).where(eq(accounts.id, staffId));
  // They may no longer be theirs to ask.
  await withdrawRequestsOf(tx, staffId, { except: roleChange.kind });
}

/** The calls by which a second admin changes who can log in, and as what. */
export function rosterApprovals(keys: Keys): Handler[] {
  const on = <Data>(
    approval: Approval<Data>,
    carryOut: (tx: Tx, data: Data, pair: Pair) => Promise<unknown>,
  ): Handler =>
    onApproval(keys, approval, async (tx, data, pair) => {
      await lockRoster(tx);
      // Either may have been removed while this waited for the lock.
      for (const { id } of [pair.asker, pair.approver]) {
        const { disabled, passwordHash, roles } = await requireAccount(tx, id);
        if (disabled || !passwordHash || !roles.includes('admin'))
          throw staffErrors.refusal('approval_closed');
      }
      const result = await carryOut(tx, data, pair);
      await requireAnAdmin(tx);
      return result;
    });

  return [
    on(addition, async (tx, { invitation, ...person }, pair) => {
      const { id } = await insertAccount(tx, keys, person);
      return invite(tx, keys, id, invitation, pair);
    }),
    on(reset, async (tx, { staffId, invitation }, pair) => {
      await withdrawRequestsOf(tx, staffId);
      return invite(tx, keys, staffId, invitation, pair);
    }),
    on(roleChange, (tx, { staffId, roles }) => setRoles(tx, staffId, roles)),
    on(enabling, enable),
    on(disabling, disable),
  ];
}
