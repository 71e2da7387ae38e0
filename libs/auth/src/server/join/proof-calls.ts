import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { parseAnyMobile } from '@krapao/member/contract';
import { findMember, hasPassword, type Otp } from '@krapao/member/server';
import { authErrors, requestMobileOtp, verifyMobileOtp } from '../../contract';
import { ownerOf } from '../owner';
import { requireUnbound, sealProof } from './mobile-proof';

const purpose = 'join';

function requireMobile(typedMobile: string): string {
  const mobile = parseAnyMobile(typedMobile);
  if (!mobile) throw authErrors.refusal('mobile_invalid');
  return mobile;
}

export function proofCalls(keys: Keys, otp: Otp): Handler[] {
  return [
    handle(requestMobileOtp, async ({ db, caller, input: { mobile, language } }) => {
      await requireUnbound(db, caller.memberId);
      const to = requireMobile(mobile);
      const owner = ownerOf(caller);
      return otp.send(db, { purpose, to, owner, language, named: true });
    }),
    handle(verifyMobileOtp, async ({ db, caller, input }) => {
      await requireUnbound(db, caller.memberId);
      const mobile = requireMobile(input.mobile);
      const { otpRef, otpPin: code } = input;
      await otp.verify(db, {
        purpose,
        to: mobile,
        owner: ownerOf(caller),
        otpRef,
        code,
        named: true,
      });

      const mobileProof = sealProof(keys, { lineUserId: caller.lineUserId, mobile }, db.now());
      const member = await findMember(db, { mobile });
      if (!member) return { mobileProof, holder: 'nobody' as const, hasPassword: false };
      const holder = member.lineUserId ? ('member' as const) : ('old_member' as const);
      return { mobileProof, holder, hasPassword: await hasPassword(db, member.id) };
    }),
  ];
}
