import { handle, type Handler, type Platform } from '@krapao/http';
import { parseAnyMobile } from '@krapao/member/contract';
import {
  createOtp,
  findMember,
  lockMember,
  refuseDuringCoolingOff,
  requireActive,
  requireMember,
  startRecovery,
  verifyPassword,
  type Member,
} from '@krapao/member/server';
import { parseMobile } from '@krapao/thai';
import { accountErrors, changeMobile, requestNewMobileOtp } from '../../contract';

const purpose = 'new-mobile';

function requireNewMobile(member: Member, typed: string, now: Date): string {
  refuseDuringCoolingOff(member, now);
  const mobile = (member.nationality === 'TH' ? parseMobile : parseAnyMobile)(typed);
  if (!mobile) throw accountErrors.refusal('mobile_invalid');
  return mobile;
}

/** The code follows the password, so passing it proves both. Only then is a taken number told. */
export function mobileCalls(platform: Platform): Handler[] {
  const otp = createOtp(platform);
  return [
    handle(requestNewMobileOtp, async ({ db, caller: { memberId: owner }, input }) => {
      const member = await requireMember(db, owner);
      const to = requireNewMobile(member, input.mobile, db.now());
      await verifyPassword(db, platform.keys, owner, input.password);
      return otp.send(db, { purpose, to, owner, language: member.language, named: true });
    }),

    handle(changeMobile, async ({ db, caller: { memberId }, input }) => {
      const to = requireNewMobile(await requireMember(db, memberId), input.mobile, db.now());
      const { otpRef, otpPin: code } = input;
      await otp.verify(db, { purpose, to, owner: memberId, otpRef, code, named: true });
      const dueAt = await db.transaction(async (tx) => {
        const member = await lockMember(tx, memberId);
        requireActive(member);
        refuseDuringCoolingOff(member, tx.now());
        if (await findMember(tx, { mobile: to })) throw accountErrors.refusal('mobile_taken');
        return startRecovery(tx, { memberId, kind: 'own_mobile', newMobile: to });
      });
      return { dueAt: dueAt.toISOString() };
    }),
  ];
}
