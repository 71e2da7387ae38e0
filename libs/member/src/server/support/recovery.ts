import { handle, type CallRequest, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';
import { onApproval, requestApproval } from '@krapao/staff/server';
import { formatMobile } from '@krapao/thai';
import {
  parseMobileOf,
  requestIdentityRelease,
  requestLineRelease,
  requestMobileChange,
  requestPasswordClearing,
  requestReopening,
  supportErrors,
} from '../../contract/support';
import { findMember } from '../find-member';
import { fullName } from '../names';
import type { Member } from '../read-member';
import {
  changeMobile,
  clearForgottenPassword,
  identityRelease,
  lineRelease,
  lockUnproved,
  mobileChange,
  passwordClearing,
  releaseLineAccount,
  releaseUnprovedIdentity,
  reopen,
  reopening,
} from './approvals';
import { lockPresent, subjectOf } from './present-member';

function about(
  member: Member,
  deed: Localized,
): { subject: string; link: string; summary: Localized } {
  const name = fullName(member);
  return {
    subject: subjectOf(member.id),
    link: `/members/${member.id}`,
    summary: { th: `${name.th}: ${deed.th}`, en: `${name.en}: ${deed.en}` },
  };
}

/** Each of these could hand an account to the wrong person, so each takes two staff. */
export function recoveryCalls(keys: Keys): Handler[] {
  const ask = (
    {
      db,
      caller,
      input: { memberId, reason },
    }: Pick<CallRequest<typeof requestLineRelease>, 'db' | 'caller' | 'input'>,
    approval: typeof lineRelease,
    deed: Localized,
    lock = lockPresent,
  ): Promise<Record<string, never>> =>
    db.transaction(async (tx) => {
      const member = await lock(tx, memberId);
      await requestApproval(tx, keys, caller, approval, {
        ...about(member, deed),
        reason,
        data: { memberId },
      });
      return {};
    });

  return [
    handle(requestMobileChange, ({ db, caller, input: { memberId, reason, ...input } }) =>
      db.transaction(async (tx) => {
        const member = await lockPresent(tx, memberId);
        const mobile = parseMobileOf(member.nationality, input.mobile);
        if (!mobile) throw supportErrors.refusal('mobile_invalid');
        if (await findMember(tx, keys, { mobile })) throw supportErrors.refusal('mobile_taken');
        const [from, to] = [member.mobile, mobile].map(formatMobile);
        await requestApproval(tx, keys, caller, mobileChange, {
          ...about(member, {
            th: `เปลี่ยนเบอร์มือถือจาก ${from} เป็น ${to}`,
            en: `change the mobile number from ${from} to ${to}`,
          }),
          reason,
          data: { memberId, mobile },
        });
        return {};
      }),
    ),
    onApproval(keys, mobileChange, changeMobile),

    handle(requestPasswordClearing, (request) =>
      ask(request, passwordClearing, { th: 'ล้างรหัสผ่าน', en: 'clear the password' }),
    ),
    onApproval(keys, passwordClearing, clearForgottenPassword),

    handle(requestLineRelease, (request) =>
      ask(request, lineRelease, { th: 'ยกเลิกการผูกบัญชี LINE', en: 'unlink the LINE account' }),
    ),
    onApproval(keys, lineRelease, releaseLineAccount),

    handle(requestIdentityRelease, (request) =>
      ask(
        request,
        identityRelease,
        { th: 'ปลดเลขประจำตัว', en: 'release the identity number' },
        lockUnproved,
      ),
    ),
    onApproval(keys, identityRelease, releaseUnprovedIdentity),

    handle(requestReopening, ({ db, caller, input: { memberId, reason } }) =>
      db.transaction(async (tx) => {
        const member = await lockPresent(tx, memberId);
        if (member.status !== 'terminated') throw supportErrors.refusal('status_changed');
        await requestApproval(tx, keys, caller, reopening, {
          ...about(member, { th: 'เปิดบัญชีที่ถูกยกเลิกอีกครั้ง', en: 'reopen the terminated account' }),
          reason,
          data: { memberId },
        });
        return {};
      }),
    ),
    onApproval(keys, reopening, reopen),
  ];
}
