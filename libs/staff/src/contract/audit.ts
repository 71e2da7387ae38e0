import { defineCall, instant, localized, pageOf, text } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import * as z from 'zod/mini';
import { numberCursor } from './fields';

const MOST_WORDS = 10;

export const searchWordsOf = (search: string): string[] =>
  cleanTyped(search).toLowerCase().split(' ').filter(Boolean).slice(0, MOST_WORDS);

const entry = z.object({
  id: z.int(),
  at: instant,
  /** Null for the command line. */
  username: z.nullable(z.string()),
  staffName: z.nullable(z.string()),
  action: z.string(),
  subject: z.string(),
  details: z.record(z.string(), z.unknown()),
  /** The present name of the member or the setting that it is about. */
  about: z.nullable(localized(2000)),
  /** Those details that only the server can put into words. */
  detailsInWords: z.record(z.string(), localized(5000)),
});

export type AuditView = z.output<typeof entry>;

export const listAudit = defineCall({
  path: 'staff/audit',
  summary: 'What staff have done, newest first',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: z.object({
    /** A date, or words: of a member's or a colleague's name, a setting, a subject, an amount or the details. */
    search: z.optional(text(200)),
    /** For each word of the search, the actions whose labels hold it. The console has those. */
    actionsByWord: z.optional(z.array(z.array(text(200)))),
    action: z.optional(text(200)),
    cursor: numberCursor,
  }),
  output: pageOf(entry),
  errors: [],
});
