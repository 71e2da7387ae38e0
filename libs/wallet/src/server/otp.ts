import type { Db } from '@krapao/db';
import { handle, type CallerByAccess, type Handler, type Platform } from '@krapao/http';
import { createOtp, requireMember, verifyPin } from '@krapao/member/server';
import { maskMobile } from '@krapao/thai';
import { requestWalletOtp, type OtpAnswer, type OtpSent } from '../contract';

type Purpose = 'payout_account' | 'card_pin' | 'link_card';
type Caller = CallerByAccess['member'];

/** Codes sent to the member's own number. One belongs to the session that asked for it. */
export interface WalletOtp {
  send(db: Db, caller: Caller, purpose: Purpose): Promise<OtpSent>;
  verify(db: Db, caller: Caller, purpose: Purpose, answer: OtpAnswer): Promise<void>;
}

export function createWalletOtp(platform: Platform): WalletOtp {
  const otp = createOtp(platform);
  return {
    async send(db, { memberId, sessionId: owner }, purpose) {
      const { mobile: to, language } = await requireMember(db, memberId);
      return { ...(await otp.send(db, { purpose, to, owner, language })), sentTo: maskMobile(to) };
    },
    async verify(db, { memberId, sessionId: owner }, purpose, { otpRef, otpPin: code }) {
      const { mobile: to } = await requireMember(db, memberId);
      await otp.verify(db, { purpose, to, owner, otpRef, code });
    },
  };
}

/** The code follows the PIN, so passing it proves both. */
export function otpCall({ keys }: Platform, otp: WalletOtp): Handler {
  return handle(requestWalletOtp, async ({ db, caller, input }) => {
    await verifyPin(db, keys, caller.memberId, input.pinCode);
    return otp.send(db, caller, input.purpose);
  });
}
