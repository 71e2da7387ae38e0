import type { Db, Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Localized } from '@krapao/protocol';
import { onApproval, requestApproval, type Approval } from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { formatMobile } from '@krapao/thai';
import {
  parseMobileOf,
  requestCoolingOffLift,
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
import { t } from '../texts';
import {
  beginRecovery,
  identityRelease,
  lockUnproved,
  releaseUnprovedIdentity,
  reopen,
  reopening,
  SUPPORT_RECOVERIES,
  type RecoveryOrder,
  type SupportRecovery,
} from './approvals';
import { lockPresent, subjectOf } from './present-member';

interface Asking {
  db: Db;
  caller: StaffCaller;
  input: { memberId: string; reason: string };
}

/** What is asked for, once the member has been locked and found fit for it. */
type Vet = (tx: Tx) => Promise<{ member: Member; deed: Localized; mobile?: string }>;

/** Each of these could hand an account to the wrong person, so each takes two staff. */
export function recoveryCalls(keys: Keys): Handler[] {
  const ask = (
    { db, caller, input }: Asking,
    approval: Approval<RecoveryOrder>,
    vet: Vet,
  ): Promise<DoneOrAsked> =>
    db.transaction(async (tx) => {
      const { member, deed, mobile } = await vet(tx);
      const name = fullName(member);
      return requestApproval(tx, keys, caller, approval, {
        subject: subjectOf(member.id),
        link: `/members/${member.id}`,
        summary: joinTexts([name, deed], ': '),
        reason: input.reason,
        data: { memberId: member.id, mobile },
      });
    });
  const askFor = (
    request: Asking,
    approval: Approval<RecoveryOrder>,
    deed: Localized,
    lock = lockPresent,
  ): Promise<DoneOrAsked> =>
    ask(request, approval, async (tx) => ({
      member: await lock(tx, request.input.memberId),
      deed,
    }));
  const { mobile: mobileChange, password, line, cooling_off: lifting } = SUPPORT_RECOVERIES;

  return [
    handle(requestMobileChange, (request) =>
      ask(request, mobileChange, async (tx) => {
        const member = await lockPresent(tx, request.input.memberId);
        const mobile = parseMobileOf(member.nationality, request.input.mobile);
        if (!mobile) throw supportErrors.refusal('mobile_invalid');
        if (await findMember(tx, { mobile })) throw supportErrors.refusal('mobile_taken');
        const deed = t('approvals.changeMobile', {
          from: formatMobile(member.mobile),
          to: formatMobile(mobile),
        });
        return { member, deed, mobile };
      }),
    ),
    handle(requestPasswordClearing, (request) =>
      askFor(request, password, t('approvals.clearPassword')),
    ),
    handle(requestLineRelease, (request) => askFor(request, line, t('approvals.unlinkLine'))),
    handle(requestCoolingOffLift, (request) =>
      askFor(request, lifting, t('approvals.liftCoolingOff')),
    ),
    ...Object.entries(SUPPORT_RECOVERIES).map(([kind, approval]) =>
      onApproval(keys, approval, (tx, order, pair) =>
        beginRecovery(tx, kind as SupportRecovery, order, pair),
      ),
    ),

    handle(requestIdentityRelease, (request) =>
      askFor(request, identityRelease, t('approvals.releaseIdentity'), lockUnproved),
    ),
    onApproval(keys, identityRelease, releaseUnprovedIdentity),

    handle(requestReopening, (request) =>
      ask(request, reopening, async (tx) => {
        const member = await lockPresent(tx, request.input.memberId);
        if (member.status !== 'terminated') throw supportErrors.refusal('status_changed');
        return { member, deed: t('approvals.reopen') };
      }),
    ),
    onApproval(keys, reopening, reopen),
  ];
}
