import { sumOrZero } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { onApproval } from '@krapao/staff/server';
import { and, desc, eq, getTableColumns } from 'drizzle-orm';
import {
  answerSurvey,
  getOpenSurvey,
  listAnswers,
  listSurveys,
  saveSurvey,
  tallyAnswers,
} from '../../contract';
import type { HomePorts } from '../ports';
import { answerCounts, surveyAnswers as answers, surveys } from '../schema';
import { recordAnswers, rewardKeyOf } from './answer-survey';
import { proposeSurvey, requireWritten, rewardedSurvey } from './propose-survey';
import { surveyVersions } from './write-survey';

const TOTALS = `
  select (place - 1)::int as question, value::int as answer, count(*) as count
    from home.survey_answers, jsonb_array_elements(answers) with ordinality as given (value, place)
   where survey_id = $1 and jsonb_typeof(value) = 'number' group by 1, 2`;

export const surveyCalls = (keys: Keys, { payReward, foreseeReward }: HomePorts): Handler[] => [
  handle(getOpenSurvey, async ({ db, caller }) => {
    const [open] = await db.select().from(surveys).where(eq(surveys.open, true));
    const { memberId } = caller;
    if (!open) return { survey: null, answered: false };
    if (!memberId) return { survey: open, answered: false, rewardWaits: true };
    const own = and(eq(answers.surveyId, open.id), eq(answers.memberId, memberId));
    const reward = (await foreseeReward?.(db, { memberId, key: rewardKeyOf(open.id) })) ?? 'none';
    return {
      survey: reward === 'none' ? { ...open, rewardHundredths: 0 } : open,
      answered: (await db.$count(answers, own)) > 0,
      rewardWaits: reward === 'waiting',
    };
  }),
  handle(answerSurvey, ({ db, caller, input }) =>
    db.transaction((tx) => recordAnswers(tx, caller.memberId, input, payReward)),
  ),
  handle(listSurveys, ({ db }) =>
    db
      .select({
        ...getTableColumns(surveys),
        answerCount: sumOrZero(answerCounts.count),
      })
      .from(surveys)
      .leftJoin(answerCounts, eq(answerCounts.surveyId, surveys.id))
      .groupBy(surveys.id)
      .orderBy(desc(surveys.id))
      .then((rows) => rows.map(surveyVersions.addTo)),
  ),
  handle(saveSurvey, ({ db, caller, input }) =>
    db.transaction((tx) => proposeSurvey(tx, keys, caller, input)),
  ),
  onApproval(keys, rewardedSurvey, requireWritten),
  handle(listAnswers, async ({ db, input: { id, cursor } }) => {
    const rows = await db
      .select()
      .from(answers)
      .where(and(eq(answers.surveyId, id), beforeCursor(answers.id, cursor)))
      .orderBy(desc(answers.id))
      .limit(CONSOLE_PAGE + 1);
    const items = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    return toPage(items, CONSOLE_PAGE, ({ id }) => id);
  }),
  handle(tallyAnswers, ({ db, input }) =>
    db.query<{ question: number; answer: number; count: number }>(TOTALS, [input.id]),
  ),
];
