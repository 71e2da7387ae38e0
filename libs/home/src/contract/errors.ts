import { defineErrors } from '@krapao/protocol';

export const homeErrors = defineErrors('home', {
  survey_closed: [409, 'The survey is closed'],
  survey_changed: [409, 'The survey’s questions have changed'],
  survey_answered: [409, 'The member has already answered'],
  answer_invalid: [400, 'An answer is missing or does not fit its question'],
});

export const homeStaffErrors = defineErrors('home-console', {
  page_not_found: [400, 'The member app has no page at that path'],
  survey_has_answers: [409, 'The questions of a survey that has answers cannot change'],
});
