import { defineCall, instant, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { numberCursor } from './fields';

const entry = z.object({
  id: z.int(),
  at: instant,
  /** Null for the command line. */
  username: z.nullable(z.string()),
  action: z.string(),
  subject: z.string(),
  details: z.record(z.string(), z.unknown()),
});

export type AuditView = z.output<typeof entry>;

export const listAudit = defineCall({
  path: 'staff/audit',
  summary: 'What staff have done, newest first',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: z.object({
    /** Part of a username, a subject or the details. */
    search: z.optional(text(200)),
    action: z.optional(text(200)),
    cursor: numberCursor,
  }),
  output: pageOf(entry),
  errors: [],
});
