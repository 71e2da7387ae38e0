import { defineErrors, type Refusal } from './errors';
import type { Localized } from './fields';

/** What any call may answer. */
export const commonErrors = defineErrors('common', {
  invalid_input: [400, 'A field is missing or invalid'],
  payload_invalid: [400, 'Encrypted data incorrect'],
  payload_too_complex: [400, 'The payload is nested too deeply or holds too long a list'],
  payload_too_large: [413, 'The request is too large'],
  gvkey_invalid: [400, 'The gvkey header is missing or invalid'],
  gvkey_expired: [400, 'The gvkey header is outside its 60 seconds'],
  idempotency_key_required: [400, 'This call needs an idempotency-key header'],
  idempotency_conflict: [422, 'This idempotency key was used for another request'],
  still_working: [409, 'The same request is still being carried out'],
  stale_version: [409, 'Somebody has changed this since it was read'],
  session_expired: [401, 'The session has ended'],
  session_confined: [403, 'The session is confined to one screen until the PIN is entered'],
  id_token_invalid: [403, 'The LINE ID token is missing or invalid'],
  id_token_expired: [403, 'The LINE ID token has expired'],
  forbidden: [403, 'Not allowed'],
  not_found: [404, 'Not found'],
  rate_limited: [429, 'Too many requests'],
  server_error: [500, 'Some error happened in the server'],
  busy: [503, 'The service is busy. Try again in a moment'],
  too_slow: [503, 'It took too long, and was stopped'],
  storage_unavailable: [503, 'Files cannot be stored or read for now'],
  service_unavailable: [503, 'Service unavailable'],
  maintenance: [503, 'The service is under maintenance'],
});

/** `problem` follows the field's name, as in "must be a date". */
export function invalidInput(field: string, problem: Localized): Refusal {
  return commonErrors.refusal('invalid_input', {
    field,
    problem: problem.en,
    th: problem.th,
  });
}
