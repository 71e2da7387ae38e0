import { codes, type CodeTable } from '@krapao/http';

// A member pays only for what is `done`, and nothing that a provider may bill is sent twice.

/** `status` of a Gemini interaction: a video or a transcript. */
export const INTERACTION_STATUSES: CodeTable = {
  done: ['completed'],
  refused: codes('failed cancelled incomplete budget_exceeded'),
  pending: codes('queued in_progress'),
  unknown: [],
};

/** `state` of a file at Gemini. */
export const FILE_STATES: CodeTable = {
  done: ['ACTIVE'],
  refused: ['FAILED'],
  pending: ['PROCESSING'],
  unknown: ['STATE_UNSPECIFIED'],
};

/** `finishReason` of Gemini's answer. */
export const GEMINI_FINISHES: CodeTable = {
  done: codes('STOP MAX_TOKENS'),
  refused: codes(`
    SAFETY PROHIBITED_CONTENT BLOCKLIST SPII RECITATION
    IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT IMAGE_RECITATION`),
  pending: [],
  unknown: ['OTHER'],
};

/** `finish_reason` of a chat completion. The last three of `done` are self-hosted servers' own. */
export const OPENAI_FINISHES: CodeTable = {
  done: codes('stop length eos eos_token stop_sequence'),
  refused: ['content_filter'],
  pending: [],
  unknown: codes('tool_calls function_call'),
};

/** `status` of a prediction at Replicate. */
export const PREDICTION_STATUSES: CodeTable = {
  done: ['succeeded'],
  refused: codes('failed canceled aborted'),
  pending: codes('starting processing'),
  unknown: [],
};

/** Stability's `finish-reason` of a picture, and the `name` of an error. */
export const STABILITY_CODES: CodeTable = {
  done: ['SUCCESS'],
  refused: codes('CONTENT_FILTERED content_moderation public_figure invalid_language'),
  pending: [],
  unknown: codes('bad_request payload_too_large rate_limit_exceeded internal_error'),
};
