import { defineErrors } from '@krapao/protocol';

export const careErrors = defineErrors('care', {
  case_not_found: [404, 'There is no such case'],
  case_closed: [409, 'The case has ended'],
  too_many_cases: [409, 'The member has too many open cases'],
  transfer_not_found: [404, 'The caller sent no such transfer'],
  sale_not_found: [404, 'The caller made no such store payment'],
  report_too_late: [409, 'The time for reporting it has passed'],
  report_pending: [409, 'An earlier report or dispute has not been reviewed yet'],
  limit_too_high: [400, 'The limit is above what this member may have'],
  face_check_needed: [403, 'It takes a fresh face check'],
  face_check_not_found: [404, 'The face check has ended, or its photos were taken before it'],
});

export const careConsoleErrors = defineErrors('care-console', {
  case_changed: [409, 'The case is not in a state that allows this'],
  nothing_held: [409, 'Nothing is held, and no more can be'],
  seller_may_answer: [409, 'The store’s owner still has time to answer'],
  cannot_return: [409, 'The reporter’s account is closed'],
});
