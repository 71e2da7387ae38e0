import {
  version,
  editedVersion,
  defineCall,
  doneOrAsked,
  instant,
  nothing,
  STAFF_ROLES,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { getMe, parseUsername, staffRole } from './login';

const staffId = z.uuid();
const name = text(200).check(z.minLength(1));
const roles = z.array(staffRole).check(z.minLength(1), z.maxLength(STAFF_ROLES.length));
/** The link works once a second admin has approved, and only with the code that they are given. */
const invited = z.extend(doneOrAsked, { invitation: z.string() });

const account = z.object({
  id: z.string(),
  version,
  username: z.string(),
  name: z.string(),
  roles: z.array(staffRole),
  status: z.enum(['active', 'invited', 'locked', 'disabled']),
  lastLoginAt: z.nullable(instant),
  /** Usernames. Null for a login that the command line made, and where nobody approved. */
  invitedBy: z.nullable(z.string()),
  approvedBy: z.nullable(z.string()),
  /** Only for the admin who approved an invitation that is still open. */
  approvalCode: z.nullable(z.string()),
});

export type StaffAccount = z.output<typeof account>;

export const listStaff = defineCall({
  path: 'staff/accounts',
  summary: 'Every staff account',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: nothing,
  output: z.array(account),
  errors: [],
});

export const inviteStaff = defineCall({
  path: 'staff/invite',
  summary: 'Asks a second admin to add an account, and gives the link’s half of its invitation',
  secondPerson: ['staff.add'],
  access: 'staff',
  roles: ['admin'],
  input: z.object({
    username: text(100).check(
      z.toLowerCase(),
      z.refine((typed) => parseUsername(typed) !== null),
    ),
    name,
    roles,
  }),
  output: invited,
  errors: ['username_taken', 'approval_pending'],
  makesStale: [listStaff, getMe],
});

export const editStaff = defineCall({
  path: 'staff/editAccount',
  summary: 'Changes an account’s name, and asks a second admin to change its roles',
  secondPerson: ['staff.edit'],
  access: 'staff',
  roles: ['admin'],
  input: z.object({ staffId, name, roles, version: editedVersion }),
  output: doneOrAsked,
  errors: ['last_admin', 'approval_pending'],
  makesStale: [listStaff, getMe],
});

export const setStaffEnabled = defineCall({
  path: 'staff/setEnabled',
  summary:
    'Disables an account or lifts its lock-out. Enabling one, or disabling an admin, takes two',
  secondPerson: ['staff.enable', 'staff.disable'],
  access: 'staff',
  roles: ['admin'],
  input: z.object({ staffId, enabled: z.boolean() }),
  output: doneOrAsked,
  errors: ['own_account', 'last_admin', 'approval_pending'],
  makesStale: [listStaff, getMe],
});

export const resetStaff = defineCall({
  path: 'staff/resetAccount',
  summary: 'Asks a second admin to void an account’s login and invite its owner again',
  secondPerson: ['staff.reset'],
  access: 'staff',
  roles: ['admin'],
  input: z.object({ staffId }),
  output: invited,
  errors: ['own_account', 'approval_pending'],
  makesStale: [listStaff, getMe],
});
