import type { Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { defineJob, enqueue, onJob, type Worker } from '@krapao/jobs';
import { smsSender } from '@krapao/messaging';
import { absoluteLink } from '@krapao/protocol';
import { defineSetting, readSetting } from '@krapao/settings';
import { currentBrand } from '@krapao/texts';
import { addMs, HOUR_MS } from '@krapao/thai';
import { memberErrors, type RecoveryKind } from '../../contract';
import { notice } from '../notices';
import { notifyMember } from '../notify/notify-member';
import { recoveries } from '../schema';
import { recordSecurityEvent } from '../security-trail';
import { lockPresent } from '../support/present-member';
import { t } from '../texts';
import { lockRecovery } from './rows';
import { warningOf } from './words';

export const recoveryDelayHours = defineSetting({
  key: 'member.recoveryDelayHours',
  kind: 'count',
  label: t('settings.recoveryDelayHours'),
  initial: 24,
  range: [1, 336],
});

const warningJob = defineJob<{ recoveryId: string }>('member.warn-of-recovery');

export interface RecoveryRequest {
  memberId: string;
  kind: RecoveryKind;
  newMobile?: string;
  staffIds?: string[];
}

/** Tells the number and the LINE account that are on record, and gives when it will take effect. */
export async function startRecovery(tx: Tx, request: RecoveryRequest): Promise<Date> {
  const { memberId, kind } = request;
  await lockPresent(tx, memberId);
  const dueAt = addMs(tx.now(), (await readSetting(tx, recoveryDelayHours)) * HOUR_MS);
  const [recovery] = await tx
    .insert(recoveries)
    .values({ staffIds: [], ...request, status: 'waiting', askedAt: tx.now(), dueAt })
    .onConflictDoNothing()
    .returning();
  if (!recovery) throw memberErrors.refusal('recovery_pending');

  await recordSecurityEvent(tx, memberId, kind, 'asked');
  await enqueue(tx, warningJob, { recoveryId: recovery.id });
  return dueAt;
}

/** The SMS has a job of its own, so that its retries do not repeat the LINE message. */
export function warningWorkers({ env }: Platform): Worker[] {
  const sendSms = smsSender(env);
  const smsJob = defineJob<{ recoveryId: string }>('member.text-of-recovery');
  return [
    onJob(warningJob, ({ recoveryId }, { db }) =>
      db.transaction(async (tx) => {
        const { recovery, member } = await lockRecovery(tx, recoveryId);
        const warning = warningOf(recovery);
        const link = absoluteLink(`https://liff.line.me/${env.LIFF_ID}`, '/recovery');
        await notifyMember(
          tx,
          member,
          notice('recoveryAsked', { warning, link }, { link: '/recovery' }),
        );
        await enqueue(tx, smsJob, { recoveryId });
      }),
    ),
    onJob(
      smsJob,
      async ({ recoveryId }, { db }) => {
        const { recovery, member } = await db.transaction((tx) => lockRecovery(tx, recoveryId));
        if (recovery.status !== 'waiting' || !member.mobile) return;
        await sendSms(
          member.mobile,
          `${currentBrand().name[member.language]}: ${warningOf(recovery)[member.language]}`,
        );
      },
      { retries: 10 },
    ),
  ];
}
