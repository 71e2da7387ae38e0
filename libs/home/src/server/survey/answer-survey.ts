import type { Tx } from '@krapao/db';
import { lockMember, requireActive } from '@krapao/member/server';
import type { CallOutput, ParsedInput } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { fitsQuestion, homeErrors, type answerSurvey } from '../../contract';
import { surveyAnswers, surveys } from '../schema';

import type { PayReward } from '../ports';

export const rewardKeyOf = (surveyId: number): string => `survey:${surveyId}`;

export async function recordAnswers(
  tx: Tx,
  memberId: string,
  { id, revision, answers }: ParsedInput<typeof answerSurvey>,
  payReward?: PayReward,
): Promise<CallOutput<typeof answerSurvey>> {
  // Shared, so that members answer side by side while an edit of the questions waits.
  const [survey] = await tx.select().from(surveys).where(eq(surveys.id, id)).for('share');
  if (!survey?.open) throw homeErrors.refusal('survey_closed');
  if (survey.revision !== revision) throw homeErrors.refusal('survey_changed');

  const given = survey.questions.map((_, index) =>
    answers[index] === '' ? null : (answers[index] ?? null),
  );
  const misfit = survey.questions.findIndex(
    (question, index) => !fitsQuestion(question, given[index] ?? null),
  );
  if (misfit >= 0) throw homeErrors.refusal('answer_invalid', { number: misfit + 1 });

  const { title: name, rewardHundredths: amountHundredths } = survey;
  const reward = { memberId, key: rewardKeyOf(id), name, amountHundredths };
  const outcome = amountHundredths > 0 && (await payReward?.(tx, reward));
  // A deletion that is under way must not leave these answers behind.
  requireActive(await lockMember(tx, memberId));

  const added = await tx
    .insert(surveyAnswers)
    .values({ surveyId: id, memberId, answers: given, at: tx.now() })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw homeErrors.refusal('survey_answered');
  return {
    rewardHundredths: outcome === 'paid' ? amountHundredths : 0,
    waitingHundredths: outcome === 'waiting' ? amountHundredths : 0,
  };
}
