import { handle, type Handler } from '@krapao/http';
import { recordAudit } from '@krapao/staff/server';
import { restrictMember, supportErrors, unlockMember } from '../../contract/support';
import { notice } from '../notices';
import { notifyMember } from '../notify/notify-member';
import { unblockSecrets } from '../secrets/secret';
import { setMemberStatus } from '../update-member';
import { lockPresent, subjectOf } from './present-member';

export const statusCalls: Handler[] = [
  handle(restrictMember, ({ db, caller, input: { memberId, status, reason, internalReason } }) =>
    db.transaction(async (tx) => {
      const member = await lockPresent(tx, memberId);
      // Locking a terminated member, then unlocking, would get round the second approver.
      if (member.status === status || member.status === 'terminated') {
        throw supportErrors.refusal('status_changed');
      }
      await setMemberStatus(tx, memberId, status, reason);
      await notifyMember(tx, member, notice(status, { reason }));
      const action = status === 'locked' ? 'member.lock' : 'member.terminate';
      const details = { reason, note: internalReason || undefined };
      await recordAudit(tx, caller, { action, subject: subjectOf(memberId), details });
      return {};
    }),
  ),

  handle(unlockMember, ({ db, caller, input: { memberId, reason } }) =>
    db.transaction(async (tx) => {
      const member = await lockPresent(tx, memberId);
      if (member.status === 'terminated') throw supportErrors.refusal('status_changed');
      await setMemberStatus(tx, memberId, 'active');
      await unblockSecrets(tx, memberId);
      await notifyMember(tx, member, notice('unlocked'));
      const subject = subjectOf(memberId);
      await recordAudit(tx, caller, { action: 'member.unlock', subject, details: { reason } });
      return {};
    }),
  ),
];
