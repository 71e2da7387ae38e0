import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { alertStaff, recordAudit } from '@krapao/staff/server';
import { maskMobile } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../../contract';
import {
  decideObjection,
  listObjections,
  recordObjection,
  supportErrors,
} from '../../contract/support';
import { fullName } from '../names';
import { members, recoveries, type Recovery } from '../schema';
import { recordSecurityEvent } from '../security-trail';
import { subjectOf } from '../support/present-member';
import { t } from '../texts';
import { carryOutIfDue } from './carry-out';
import { cancelRecovery, changeRecovery, lockRecovery, viewRecovery } from './rows';

/** The member's own change just ends. Any other stops until a KYC officer has heard both sides. */
export async function objectToRecovery(tx: Tx, id: string, memberId?: string): Promise<Recovery> {
  const { recovery, member } = await lockRecovery(tx, id, memberId);
  if (recovery.status === 'objected') return recovery;
  if (recovery.status !== 'waiting' || recovery.decidedBy)
    throw memberErrors.refusal('recovery_closed');
  if (recovery.kind === 'own_mobile') {
    await cancelRecovery(tx, recovery, member);
    return recovery;
  }

  await changeRecovery(tx, recovery, { status: 'objected' });
  await recordSecurityEvent(tx, member.id, recovery.kind, 'objected');
  await alertStaff(tx, {
    kind: 'member.recovery-objected',
    subject: subjectOf(member.id),
    roles: ['kyc'],
    text: t('alerts.objection', { id: member.id }),
  });
  return recovery;
}

export function objectionCalls(keys: Keys): Handler[] {
  return [
    handle(recordObjection, ({ db, caller, input: { recoveryId } }) =>
      db.transaction(async (tx) => {
        const { memberId, kind } = await objectToRecovery(tx, recoveryId);
        const entry = { subject: subjectOf(memberId), details: { kind } };
        await recordAudit(tx, caller, { ...entry, action: 'member.record-objection' });
        return {};
      }),
    ),

    handle(listObjections, async ({ db }) => {
      const rows = await db
        .select({ recovery: recoveries, member: members })
        .from(recoveries)
        .innerJoin(members, eq(members.id, recoveries.memberId))
        .where(eq(recoveries.status, 'objected'))
        .orderBy(recoveries.askedAt);
      return rows.map(({ recovery, member }) => ({
        ...viewRecovery(recovery),
        memberId: member.id,
        name: fullName(member),
        mobile: maskMobile(member.mobile),
      }));
    }),

    handle(decideObjection, ({ db, caller, input: { recoveryId, allow, reason } }) =>
      db.transaction(async (tx) => {
        const { recovery, member } = await lockRecovery(tx, recoveryId);
        if (recovery.status !== 'objected') throw memberErrors.refusal('recovery_closed');
        if (allow && recovery.staffIds.includes(caller.staffId))
          throw supportErrors.refusal('own_recovery');

        await changeRecovery(tx, recovery, { status: 'waiting', decidedBy: caller.staffId });
        await (allow ? carryOutIfDue(tx, keys, recoveryId) : cancelRecovery(tx, recovery, member));
        await recordAudit(tx, caller, {
          action: allow ? 'member.allow-recovery' : 'member.stop-recovery',
          subject: subjectOf(member.id),
          details: { kind: recovery.kind, reason },
        });
        return {};
      }),
    ),
  ];
}
