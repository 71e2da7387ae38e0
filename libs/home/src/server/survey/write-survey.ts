import { defineVersions } from '@krapao/staff/server';
import { isDeepStrictEqual } from 'node:util';
import { lockName, type Tx } from '@krapao/db';
import type { ParsedInput } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { homeStaffErrors, type saveSurvey } from '../../contract';
import { surveyAnswers, surveys } from '../schema';

export const surveyVersions = defineVersions(
  ({ title, rewardHundredths, questions, open }: typeof surveys.$inferSelect) => [
    title,
    rewardHundredths,
    questions,
    open,
  ],
);

/** Two people opening a survey at once would each close only the one that was open before. */
export async function lockSurveys(tx: Tx): Promise<void> {
  await lockName(tx, 'home.surveys');
}

export async function writeSurvey(
  tx: Tx,
  { id, version, ...survey }: ParsedInput<typeof saveSurvey>,
): Promise<{ id: number }[]> {
  await lockSurveys(tx);
  const [before] = id
    ? await tx.select().from(surveys).where(eq(surveys.id, id)).for('no key update')
    : [];
  surveyVersions.require(before, version);
  if (survey.open) await tx.update(surveys).set({ open: false }).where(eq(surveys.open, true));
  if (!id) return tx.insert(surveys).values(survey).returning();
  if (!before) return [];
  const changed = !isDeepStrictEqual(before.questions, survey.questions);
  if (changed && (await tx.$count(surveyAnswers, eq(surveyAnswers.surveyId, id))) > 0) {
    throw homeStaffErrors.refusal('survey_has_answers');
  }
  return tx
    .update(surveys)
    .set({ ...survey, revision: before.revision + Number(changed) })
    .where(eq(surveys.id, id))
    .returning();
}
