import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  hasPassword,
  requireMember,
  requireStrongPassword,
  verifyPassword,
  verifyPin,
  type Otp,
} from '@krapao/member/server';
import { maskMobile } from '@krapao/thai';
import {
  authErrors,
  changePassword,
  getPasswordState,
  requestPasswordOtp,
  setMissingPassword,
} from '../../contract';
import { ownerOf } from '../owner';
import { replacePassword } from './replace-password';
import { requireNoPassword } from './require-no-password';

const purpose = 'set_password';

export function passwordCalls(keys: Keys, otp: Otp): Handler[] {
  return [
    handle(getPasswordState, async ({ db, caller }) => ({
      hasPassword: await hasPassword(db, caller.memberId),
      mobileNo: maskMobile((await requireMember(db, caller.memberId)).mobile),
    })),
    handle(changePassword, async ({ db, caller, input: { currentPassword, newPassword } }) => {
      await requireStrongPassword(newPassword);
      await verifyPassword(db, keys, caller.memberId, currentPassword);
      if (newPassword === currentPassword) throw authErrors.refusal('password_unchanged');
      await replacePassword(db, keys, caller, newPassword);
      return {};
    }),
    handle(requestPasswordOtp, async ({ db, caller, input }) => {
      await requireNoPassword(db, caller.memberId);
      await verifyPin(db, keys, caller.memberId, input.pinCode);
      const { mobile: to, language } = await requireMember(db, caller.memberId);
      return otp.send(db, { purpose, to, owner: ownerOf(caller), language });
    }),
    // The OTP belongs to the session that gave the PIN, so passing it proves both.
    handle(setMissingPassword, async ({ db, caller, input: { otpRef, otpPin, newPassword } }) => {
      await requireNoPassword(db, caller.memberId);
      await requireStrongPassword(newPassword);
      const { mobile: to } = await requireMember(db, caller.memberId);
      await otp.verify(db, { purpose, to, owner: ownerOf(caller), otpRef, code: otpPin });
      await replacePassword(db, keys, caller, newPassword);
      return {};
    }),
  ];
}
