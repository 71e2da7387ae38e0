import { picture } from '@krapao/media/contract';
import { getProfile } from '@krapao/member/contract';
import { defineCall, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { FIELDS } from './fields';
import { form } from './form';
import { getLiveness } from './liveness';
import { getStanding } from './standing';

export const getDraft = defineCall({
  path: 'webkyc/draft',
  summary: 'The caller’s unfinished application or correction, begun from what is known of them',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    form,
    /** A change to any other field is ignored. */
    editable: z.array(z.enum(FIELDS)),
    pictures: z.array(picture),
    hasLiveness: z.boolean(),
  }),
  errors: ['not_open'],
});
export type Draft = z.output<typeof getDraft.output>;

export const saveDraft = defineCall({
  path: 'webkyc/saveDraft',
  repeatable: true,
  summary: 'Keeps the caller’s unfinished application, encrypted',
  access: 'member',
  input: z.object({ form }),
  output: nothing,
  errors: ['not_open', 'consent_required', 'file_not_found'],
  makesStale: [],
});

export const submitApplication = defineCall({
  path: 'webkyc/submit',
  summary: 'Sends an application or a correction to the officers, as a new version',
  access: 'member',
  input: z.object({ form }),
  output: nothing,
  errors: [
    ...saveDraft.errors,
    'field_invalid',
    'laser_code_invalid',
    'document_expired',
    'liveness_required',
    'correction_unchanged',
    'citizen_id_taken',
    'passport_taken',
    'face_unusable',
    'cooling_off',
  ],
  makesStale: [getStanding, getLiveness, getProfile],
});

export const reverify = defineCall({
  path: 'webkyc/reverify',
  summary:
    'Begins a new application from the last, after a change of risk, an expiry or a PIN reset',
  access: 'member',
  input: nothing,
  output: nothing,
  errors: ['not_open'],
  makesStale: [getStanding],
});
