import { defineStore } from '@krapao/api-client';
import type { Answer } from '../contract';

/** A survey's answers so far, which outlast a reload and logging in. `of` names its questions. */
export const useSurveyDraft = defineStore<{ of: string; answers: Answer[] }>(
  { of: '', answers: [] },
  { persistAs: 'home.survey' },
);
