import {
  version,
  editedVersion,
  cursor,
  defineCall,
  doneOrAsked,
  instant,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { id, written } from './fields';

export const QUESTION_KINDS = ['choice', 'rating', 'text'] as const;
export const RATINGS = [1, 2, 3, 4, 5];
export const ANSWER_MAX_LENGTH = 1000;
/** In hundredths of a point. */
export const MAX_REWARD = 10_000;

const question = z
  .object({
    kind: z.enum(QUESTION_KINDS),
    text: written(200),
    required: z.boolean(),
    options: z.array(written(100)).check(z.maxLength(12)),
  })
  .check(
    z.refine(({ kind, options }) => kind !== 'choice' || options.length >= 2, {
      path: ['options'],
      error: 'a choice needs two',
    }),
  );
export type Question = z.output<typeof question>;

/** An option's index, a rating, or text. Null where the question was skipped. */
const answer = z.nullable(z.union([z.int(), text(ANSWER_MAX_LENGTH)]));
export type Answer = z.output<typeof answer>;

export function fitsQuestion({ kind, required, options }: Question, given: Answer): boolean {
  if (given === null || given === '') return !required;
  if (kind === 'text') return typeof given === 'string';
  return (
    typeof given === 'number' && (kind === 'rating' ? RATINGS.includes(given) : given in options)
  );
}

const content = {
  title: written(120),
  rewardHundredths: z._default(z.int().check(z.nonnegative(), z.maximum(MAX_REWARD)), 0),
  questions: z.array(question).check(z.minLength(1), z.maxLength(30)),
};

const survey = z.object({ id, revision: z.int(), ...content });
export type Survey = z.output<typeof survey>;

export const getOpenSurvey = defineCall({
  path: 'home/survey',
  summary: 'The survey that is open, and whether the caller has answered it',
  access: 'line-or-member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    /** Its reward is 0 for a member who cannot get it. */
    survey: z.nullable(survey),
    answered: z.boolean(),
    /** The caller is not known to be verified, and the reward waits for that. */
    rewardWaits: z.optional(z.boolean()),
  }),
  errors: [],
});

export const answerSurvey = defineCall({
  path: 'home/answerSurvey',
  summary: 'Gives the caller’s answers, in the order of the questions',
  access: 'member',
  input: z.object({ id, revision: z.int(), answers: z.array(answer) }),
  /** What was paid, and what waits for the member to be verified. */
  output: z.object({ rewardHundredths: z.int(), waitingHundredths: z.int() }),
  errors: ['survey_closed', 'survey_changed', 'survey_answered', 'answer_invalid'],
  makesStale: [getOpenSurvey, 'money'],
});

const forSupport = { access: 'staff', roles: ['support'], errors: [] } as const;

const surveyForStaff = z.object({
  ...survey.shape,
  version,
  open: z.boolean(),
  answerCount: z.int(),
});
export type SurveyForStaff = z.output<typeof surveyForStaff>;

export const listSurveys = defineCall({
  ...forSupport,
  path: 'homeConsole/surveys',
  summary: 'Every survey',
  readOnly: true,
  input: nothing,
  output: z.array(surveyForStaff),
});

export const saveSurvey = defineCall({
  ...forSupport,
  path: 'homeConsole/saveSurvey',
  summary:
    'Adds a survey, or with an id changes it. Opening one closes the other, and a reward takes a second person',
  secondPerson: ['survey.save'],
  input: z.object({ id: z.optional(id), version: editedVersion, ...content, open: z.boolean() }),
  output: doneOrAsked,
  errors: ['survey_has_answers', 'approval_pending'],
  makesStale: [listSurveys],
});

export const listAnswers = defineCall({
  ...forSupport,
  path: 'homeConsole/surveyAnswers',
  summary: 'A survey’s answers, newest first, without who gave them',
  readOnly: true,
  input: z.object({ id, cursor }),
  output: pageOf(z.object({ id, at: instant, answers: z.array(answer) })),
});

export const tallyAnswers = defineCall({
  ...forSupport,
  path: 'homeConsole/surveyTotals',
  summary: 'How often each option and rating was given, by the question’s index',
  readOnly: true,
  input: z.object({ id }),
  output: z.array(z.object({ question: z.int(), answer: z.int(), count: z.int() })),
});
