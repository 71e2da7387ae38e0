import { commonErrors, type Refusal } from '@krapao/protocol';

/** Nothing was done, so the same request may be sent again. */
export const busy = (): Refusal => commonErrors.refusal('busy', { retryAfterSeconds: 1 });
