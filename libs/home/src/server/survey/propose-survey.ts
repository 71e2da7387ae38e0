import { rehearse, type Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { countVerifiedMembers } from '@krapao/member/server';
import { commonErrors, type DoneOrAsked, type ParsedInput } from '@krapao/protocol';
import { defineApproval, DONE, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatHundredths } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import type { saveSurvey } from '../../contract';
import { surveys } from '../schema';
import { t } from '../texts';
import { lockSurveys, writeSurvey } from './write-survey';

type Draft = ParsedInput<typeof saveSurvey>;

export const rewardedSurvey = defineApproval<Draft>({
  kind: 'survey.save',
  roles: ['support'],
  errors: ['survey_has_answers'],
});

export async function requireWritten(tx: Tx, draft: Draft): Promise<number> {
  const [survey] = await writeSurvey(tx, draft);
  if (!survey) throw commonErrors.refusal('not_found');
  return survey.id;
}

async function rewardOnOffer(tx: Tx, id: number | undefined): Promise<number> {
  const [before] = id ? await tx.select().from(surveys).where(eq(surveys.id, id)) : [];
  return before?.open ? before.rewardHundredths : 0;
}

/** Every member may earn a reward, so offering one, or a larger one, is past any daily budget. */
export async function proposeSurvey(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  draft: Draft,
): Promise<DoneOrAsked> {
  const { id, title, open, rewardHundredths } = draft;
  await lockSurveys(tx);
  const before = await rewardOnOffer(tx, id);
  if (!open || rewardHundredths <= before) {
    const subject = `survey:${await requireWritten(tx, draft)}`;
    await recordAudit(tx, caller, { action: rewardedSurvey.kind, subject });
    return DONE;
  }

  await rehearse(tx, () => requireWritten(tx, draft));
  const most = (await countVerifiedMembers(tx)) * rewardHundredths;
  return requestApproval(tx, keys, caller, rewardedSurvey, {
    subject: id ? `survey:${id}` : 'survey',
    data: draft,
    details: { title: title.en, rewardHundredths },
    summary: t('approvals.openSurvey', {
      title,
      from: formatHundredths(before),
      to: formatHundredths(rewardHundredths),
      total: formatHundredths(most),
    }),
  });
}
