import { defineCall, instant, nothing, STAFF_ROLES, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { parseUsername, staffRole } from './login';

const staffId = z.uuid();
const name = text(200).check(z.minLength(1));
const roles = z.array(staffRole).check(z.minLength(1), z.maxLength(STAFF_ROLES.length));
const invited = z.object({ invitation: z.string() });

const account = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string(),
  roles: z.array(staffRole),
  status: z.enum(['active', 'invited', 'locked', 'disabled']),
  lastLoginAt: z.nullable(instant),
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
  summary: 'Adds an account, and gives the token with which its owner sets it up',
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
  errors: ['username_taken'],
});

export const editStaff = defineCall({
  path: 'staff/editAccount',
  summary: 'Changes an account’s name and roles',
  access: 'staff',
  roles: ['admin'],
  input: z.object({ staffId, name, roles }),
  output: nothing,
  errors: ['last_admin'],
});

export const setStaffEnabled = defineCall({
  path: 'staff/setEnabled',
  summary: 'Disables an account and ends its sessions, or enables it and lifts any lock-out',
  access: 'staff',
  roles: ['admin'],
  input: z.object({ staffId, enabled: z.boolean() }),
  output: nothing,
  errors: ['own_account', 'last_admin'],
});

export const resetStaff = defineCall({
  path: 'staff/resetAccount',
  summary: 'Voids an account’s password, authenticator and sessions, and invites its owner again',
  access: 'staff',
  roles: ['admin'],
  input: z.object({ staffId }),
  output: invited,
  errors: ['own_account', 'last_admin'],
});
