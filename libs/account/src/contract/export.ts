import { PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, downloadLink, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

export const createExportLink = defineCall({
  path: 'pubsubAccount/exportLink',
  summary: 'A short-lived link that downloads the caller’s data as JSON, without a session',
  access: 'member',
  input: z.object({ pinCode }),
  output: downloadLink,
  errors: [...PIN_ERRORS, 'cooling_off'],
  makesStale: [],
});
