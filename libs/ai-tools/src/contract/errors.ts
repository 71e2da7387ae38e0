import { defineErrors } from '@krapao/protocol';

export const aiErrors = defineErrors('ai-tools', {
  prompt_missing: [400, 'The prompt is empty'],
  prompt_too_long: [400, 'The prompt is too long'],
  forbidden_words: [422, 'The prompt holds forbidden words'],
  files_wrong: [400, 'The tool does not take these files'],
  image_size_unsupported: [400, 'The size of the picture is not supported'],
  price_changed: [409, 'The price is no longer the one that was shown'],
  credit_insufficient: [409, 'There is not enough credit'],
  cap_reached: [409, 'A monthly cap leaves too little credit'],
  storage_full: [409, 'The member’s storage is full'],
  storage_failed: [503, 'Our file store did not take the result'],
  too_many_jobs: [429, 'The member has too many jobs at once'],
  too_many_free_endings: [429, 'Too many of the member’s jobs ended free of charge today'],
  daily_spending_reached: [503, 'Today’s spending at the AI providers has reached its cap'],
  queue_busy: [503, 'The queue is full'],
  unavailable: [503, 'The tool is not available'],
  adults_only: [403, 'The tool is for members of 18 and over'],
  thread_busy: [409, 'A job in the conversation has not ended'],
  result_not_found: [404, 'There is no such result'],
  already_started: [409, 'The job has started and cannot be cancelled'],
  line_send_failed: [409, 'The result could not be sent to LINE'],
  // The rest end a job that was accepted.
  refused: [422, 'The provider refused the content'],
  english_only: [422, 'The prompt is not English, and could not be translated'],
  mask_empty: [422, 'The mask marks nothing'],
  too_many_tokens: [413, 'The input has too many tokens'],
  token_check_failed: [502, 'The tokens could not be counted'],
  provider_busy: [503, 'The provider is busy'],
  provider_failed: [502, 'The provider failed'],
  timed_out: [504, 'The job took too long'],
});
export type AiErrorCode = (typeof aiErrors.codes)[number];
