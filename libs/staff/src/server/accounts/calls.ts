import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { eq } from 'drizzle-orm';
import {
  editStaff,
  inviteStaff,
  listStaff,
  resetStaff,
  setStaffEnabled,
  staffErrors,
  type StaffAccount,
} from '../../contract';
import { withdrawRequestsOf } from '../approvals/decide';
import { invite } from '../login/invitations';
import { endSessions } from '../login/sessions';
import { NO_TRIES_USED } from '../login/tries';
import { accounts } from '../schema';
import { changeAccount } from './change-account';
import { createAccount, type Account } from './create-account';

function statusOf(account: Account, now: Date): StaffAccount['status'] {
  if (account.disabled) return 'disabled';
  if (!account.passwordHash) return 'invited';
  return account.lockedUntil && account.lockedUntil > now ? 'locked' : 'active';
}

function refuseOwn(caller: StaffCaller, staffId: string): void {
  if (staffId.toLowerCase() === caller.staffId) throw staffErrors.refusal('own_account');
}

export function accountCalls(keys: Keys): Handler[] {
  return [
    handle(listStaff, async ({ db }) => {
      const all = await db.select().from(accounts).orderBy(accounts.username);
      return all.map((account) => ({
        ...account,
        status: statusOf(account, db.now()),
        lastLoginAt: account.lastLoginAt?.toISOString() ?? null,
      }));
    }),

    handle(inviteStaff, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const { id } = await createAccount(tx, keys, caller, input);
        return { invitation: await invite(tx, keys, id, caller.staffId) };
      }),
    ),

    handle(editStaff, ({ db, caller, input: { staffId, ...details } }) =>
      changeAccount(db, caller, { staffId, action: 'staff.edit', details }, async (tx) => {
        await tx.update(accounts).set(details).where(eq(accounts.id, staffId));
        return {};
      }),
    ),

    handle(setStaffEnabled, ({ db, caller, input: { staffId, enabled } }) => {
      refuseOwn(caller, staffId);
      const action = enabled ? 'staff.enable' : 'staff.disable';
      return changeAccount(db, caller, { staffId, action }, async (tx) => {
        await tx
          .update(accounts)
          .set(enabled ? { ...NO_TRIES_USED, disabled: false } : { disabled: true })
          .where(eq(accounts.id, staffId));
        if (!enabled) {
          await endSessions(tx, staffId);
          await withdrawRequestsOf(tx, staffId);
        }
        return {};
      });
    }),

    handle(resetStaff, ({ db, caller, input: { staffId } }) => {
      refuseOwn(caller, staffId);
      return changeAccount(db, caller, { staffId, action: 'staff.reset' }, async (tx) => {
        await withdrawRequestsOf(tx, staffId);
        return { invitation: await invite(tx, keys, staffId, caller.staffId) };
      });
    }),
  ];
}
