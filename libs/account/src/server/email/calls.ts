import { isUniqueViolation, type Db } from '@krapao/db';
import { withinLimit, handle, type Handler, type Platform } from '@krapao/http';
import { parseEmail } from '@krapao/member/contract';
import {
  createOtp,
  lockMember,
  requireActive,
  requireMember,
  updateMember,
} from '@krapao/member/server';
import { accountErrors, sendEmailCode, verifyEmail } from '../../contract';

const purpose = 'verify-email';
// The OTP's own limits are per address, and would let one member write to any number of them.
const SENDS = { name: 'email-codes', max: 10, windowSeconds: 3600 };

function requireEmail(typed: string): string {
  const email = parseEmail(typed);
  if (!email) throw accountErrors.refusal('email_invalid');
  return email;
}

async function bindEmail(db: Db, memberId: string, email: string): Promise<void> {
  try {
    await db.transaction(async (tx) => {
      requireActive(await lockMember(tx, memberId));
      await updateMember(tx, memberId, { email, emailVerifiedAt: tx.now() });
    });
  } catch (error) {
    throw isUniqueViolation(error, 'members_email') ? accountErrors.refusal('email_taken') : error;
  }
}

/** Only someone who can read an address's mail learns that another member has it. */
export function emailCalls(platform: Platform): Handler[] {
  const otp = createOtp(platform);
  return [
    handle(sendEmailCode, async ({ db, caller, input }) => {
      const to = requireEmail(input.email);
      const { id, email, emailVerifiedAt, language } = await requireMember(db, caller.memberId);
      if (emailVerifiedAt && email === to) throw accountErrors.refusal('email_unchanged');
      return withinLimit(db, [`member:${id}`, SENDS], () =>
        otp.send(db, { purpose, to, owner: id, language, named: true }),
      );
    }),
    handle(verifyEmail, async ({ db, caller, input: { email, otpRef, code } }) => {
      const to = requireEmail(email);
      await otp.verify(db, { purpose, to, owner: caller.memberId, otpRef, code, named: true });
      await bindEmail(db, caller.memberId, to);
      return { email: to };
    }),
  ];
}
