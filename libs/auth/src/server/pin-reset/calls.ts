import type { Db } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  hashSecret,
  type Member,
  type Otp,
  requireActive,
  requireMember,
} from '@krapao/member/server';
import { authErrors, memberAnswer, requestOtp, resetNewPin, verifyOtp } from '../../contract';
import { ownerOf, type Person } from '../owner';
import { checkAnswer, requireAnswerOpen } from './check-answer';
import { recordStep } from './progress';
import { resetPin } from './reset-pin';

const purpose = 'pin_reset';

async function activeMemberOf(db: Db, caller: Person): Promise<Member> {
  const member = await requireMember(db, caller.memberId);
  requireActive(member);
  // With a session there is no question to answer.
  if (caller.kind === 'line') await requireAnswerOpen(db, member.id);
  return member;
}

/** The `memberId` of each payload is the caller's own: no other reaches a handler. */
export function pinResetCalls(keys: Keys, otp: Otp): Handler[] {
  return [
    handle(requestOtp, async ({ db, caller }) => {
      const { mobile: to, language } = await activeMemberOf(db, caller);
      const sent = await otp.send(db, { purpose, to, owner: ownerOf(caller), language });
      return { OTP_ref: sent.otpRef, resendAfterSeconds: sent.resendAfterSeconds };
    }),
    handle(verifyOtp, async ({ db, caller, input }) => {
      const { id, mobile: to } = await activeMemberOf(db, caller);
      // Comparing more than the mask shows would let a caller test guesses at the rest.
      if (input.mobile.slice(-4) !== to.slice(-4)) throw authErrors.refusal('mobile_invalid');
      const { otpRef, otpPin: code } = input;
      await otp.verify(db, { purpose, to, owner: ownerOf(caller), otpRef, code });
      await recordStep(db, caller, id, 'otp');
      return {};
    }),
    handle(memberAnswer, async ({ db, caller, input }) => {
      await checkAnswer(db, caller, input);
      return {};
    }),
    handle(resetNewPin, async ({ db, caller, input }) => {
      const pin = await hashSecret(keys, input.pinCode);
      await db.transaction((tx) => resetPin(tx, caller, input, pin));
      return {};
    }),
  ];
}
