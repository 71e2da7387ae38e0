import { defineCall, nothing, STAFF_ROLES, text, type StaffRole } from '@krapao/protocol';
import * as z from 'zod/mini';

export const STAFF_PASSWORD_LENGTH = { min: 12, max: 200 };

export const staffRole = z.enum(STAFF_ROLES);
const password = z.string().check(z.maxLength(STAFF_PASSWORD_LENGTH.max));
const newPassword = password.check(z.minLength(STAFF_PASSWORD_LENGTH.min));

/** An admin may do everything, so an empty `needed` means admins alone. */
export function hasRole(held: readonly StaffRole[], needed: readonly StaffRole[]): boolean {
  return held.some((role) => role === 'admin' || needed.includes(role));
}

/** A username in lower case, or null. An email address is one too. */
export function parseUsername(typed: string): string | null {
  const username = typed.trim().toLowerCase();
  return /^[a-z0-9][a-z0-9._+@-]{2,99}$/.test(username) ? username : null;
}

export const staffLogin = defineCall({
  path: 'staff/login',
  summary: 'Starts a staff session from a password and an authenticator code',
  access: 'public',
  duringMaintenance: true,
  input: z.object({ username: text(200), password, code: text(20) }),
  output: z.object({ token: z.string() }),
  errors: ['login_failed'],
  makesStale: [],
});

export const staffLogout = defineCall({
  path: 'staff/logout',
  harmless: 'It ends the caller’s own session',
  summary: 'Ends the caller’s session',
  access: 'staff',
  roles: STAFF_ROLES,
  input: nothing,
  output: nothing,
  errors: [],
  makesStale: [],
});

const me = z.object({ id: z.string(), name: z.string(), roles: z.array(staffRole) });
export type Me = z.output<typeof me>;

export const getMe = defineCall({
  path: 'staff/me',
  summary: 'The caller’s name and roles',
  access: 'staff',
  roles: STAFF_ROLES,
  readOnly: true,
  input: nothing,
  output: me,
  errors: [],
});

export const changeStaffPassword = defineCall({
  path: 'staff/changePassword',
  harmless: 'It changes the caller’s own password',
  summary: 'Changes the caller’s password, and ends their other sessions',
  access: 'staff',
  roles: STAFF_ROLES,
  input: z.object({ password, newPassword }),
  output: nothing,
  errors: ['password_wrong', 'password_common'],
  makesStale: [],
});

/** The link from one admin, and the code from another. */
const invitation = z.object({ invitation: text(200), approvalCode: z._default(text(40), '') });

export const readInvitation = defineCall({
  path: 'staff/invitation',
  summary: 'Gives the holder of an invitation the key for their authenticator app',
  access: 'public',
  duringMaintenance: true,
  readOnly: true,
  input: invitation,
  output: z.object({ username: z.string(), totpUri: z.string(), totpKey: z.string() }),
  errors: ['invitation_invalid'],
});

export const acceptInvitation = defineCall({
  path: 'staff/acceptInvitation',
  summary: 'Sets the invited person’s password, proves their authenticator and logs them in',
  access: 'public',
  duringMaintenance: true,
  input: z.extend(invitation, { newPassword, code: text(20) }),
  output: z.object({ token: z.string() }),
  errors: ['invitation_invalid', 'code_wrong', 'password_common'],
  makesStale: [],
});
