import { rehearse, type Queryable, type Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import { randomToken, type Keys } from '@krapao/keys';
import type { DoneOrAsked, ParsedInput } from '@krapao/protocol';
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
import { DONE } from '../approvals/request-approval';
import { recordAudit } from '../audit/record-audit';
import { approvalCodeOf } from '../login/invitations';
import { hashToken } from '../login/sessions';
import { accounts } from '../schema';
import { defineVersions } from '../versions';
import { lockRoster } from './admins';
import { askSecondAdmin, ROSTER_DEEDS } from './ask-second-admin';
import { insertAccount, type Account } from './create-account';
import { requireAccount } from './require-account';
import {
  addition,
  disable,
  disabling,
  enable,
  enabling,
  requireAnAdmin,
  reset,
  roleChange,
  rosterApprovals,
  setRoles,
} from './roster-changes';

const versions = defineVersions(({ name, roles }: Account) => [name, roles]);

function statusOf(account: Account, now: Date): StaffAccount['status'] {
  if (account.disabled) return 'disabled';
  if (!account.passwordHash) return 'invited';
  return account.lockedUntil && account.lockedUntil > now ? 'locked' : 'active';
}

async function readRoster(db: Queryable, keys: Keys, caller: StaffCaller): Promise<StaffAccount[]> {
  const all = await db.select().from(accounts).orderBy(accounts.username);
  const usernameOf = (id: string | null): string | null =>
    all.find((account) => account.id === id)?.username ?? null;
  return all.map((account) => ({
    ...versions.addTo(account),
    status: statusOf(account, db.now()),
    lastLoginAt: account.lastLoginAt?.toISOString() ?? null,
    invitedBy: usernameOf(account.invitedBy),
    approvedBy: usernameOf(account.approvedBy),
    approvalCode:
      account.invitation && account.approvedBy === caller.staffId
        ? approvalCodeOf(keys, account.invitation)
        : null,
  }));
}

async function lockAccount(tx: Tx, staffId: string): Promise<Account> {
  await lockRoster(tx);
  return requireAccount(tx, staffId);
}

function refuseOwn(caller: StaffCaller, { id }: Account): void {
  if (id === caller.staffId) throw staffErrors.refusal('own_account');
}

async function setEnabled(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  { staffId, enabled }: ParsedInput<typeof setStaffEnabled>,
): Promise<DoneOrAsked> {
  const person = await lockAccount(tx, staffId);
  refuseOwn(caller, person);
  const approval = enabled ? enabling : disabling;
  // Stopping a colleague must be quick. Stopping the other admins would leave one person in charge.
  if (enabled ? person.disabled : person.roles.includes('admin')) {
    const deed = ROSTER_DEEDS[enabled ? 'enable' : 'disable'];
    return askSecondAdmin(tx, keys, caller, approval, { deed, person, data: { staffId } });
  }
  await (enabled ? enable : disable)(tx, { staffId });
  await recordAudit(tx, caller, { action: approval.kind, subject: `staff:${person.username}` });
  return DONE;
}

async function edit(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  { staffId, name, roles, version }: ParsedInput<typeof editStaff>,
): Promise<DoneOrAsked> {
  const person = await lockAccount(tx, staffId);
  versions.require(person, version);
  if (name !== person.name) {
    await tx.update(accounts).set({ name }).where(eq(accounts.id, staffId));
    const subject = `staff:${person.username}`;
    await recordAudit(tx, caller, { action: 'staff.edit', subject, details: { name } });
  }
  if (roles.toSorted().join() === person.roles.toSorted().join()) return DONE;

  await rehearse(tx, () => setRoles(tx, staffId, roles).then(() => requireAnAdmin(tx)));
  const request = { deed: ROSTER_DEEDS.edit, person, data: { staffId, roles }, newRoles: roles };
  return askSecondAdmin(tx, keys, caller, roleChange, request);
}

export function accountCalls(keys: Keys): Handler[] {
  return [
    handle(listStaff, ({ db, caller }) => readRoster(db, keys, caller)),
    handle(editStaff, ({ db, caller, input }) =>
      db.transaction((tx) => edit(tx, keys, caller, input)),
    ),
    handle(setStaffEnabled, ({ db, caller, input }) =>
      db.transaction((tx) => setEnabled(tx, keys, caller, input)),
    ),

    handle(inviteStaff, ({ db, caller, input: person }) =>
      db.transaction(async (tx) => {
        await rehearse(tx, () => insertAccount(tx, keys, person));
        const invitation = randomToken();
        const data = { ...person, invitation: hashToken(invitation) };
        const request = { deed: ROSTER_DEEDS.add, person, data };
        return { ...(await askSecondAdmin(tx, keys, caller, addition, request)), invitation };
      }),
    ),

    handle(resetStaff, ({ db, caller, input: { staffId } }) =>
      db.transaction(async (tx) => {
        const person = await lockAccount(tx, staffId);
        refuseOwn(caller, person);
        const invitation = randomToken();
        const data = { staffId, invitation: hashToken(invitation) };
        const request = { deed: ROSTER_DEEDS.reset, person, data };
        return { ...(await askSecondAdmin(tx, keys, caller, reset, request)), invitation };
      }),
    ),

    ...rosterApprovals(keys),
  ];
}
