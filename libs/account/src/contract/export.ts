import { PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

export const EXPORT_LINK_MINUTES = 5;

export const createExportLink = defineCall({
  path: 'pubsubAccount/exportLink',
  summary: 'A short-lived link that downloads the caller’s data as JSON, without a session',
  access: 'member',
  input: z.object({ pinCode }),
  output: z.object({
    /** With its query, on the API's origin. */
    path: z.string(),
  }),
  errors: PIN_ERRORS,
});
