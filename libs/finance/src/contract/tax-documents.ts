import {
  cursor,
  defineCall,
  defineErrors,
  downloadLink,
  instant,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import { parseBranch, parseTaxId } from '@krapao/thai';
import * as z from 'zod/mini';
import { words } from './fields';

export const taxErrors = defineErrors('finance', {
  document_not_found: [404, 'Tax document not found'],
  already_full: [409, 'The sale already has a full tax invoice'],
});

export const documentKind = z.enum(['abbreviated', 'full', 'credit_note']);
export const documentNo = text(40);

const parsed = (parse: (typed: string) => string | null, error: string): z.ZodMiniString<string> =>
  text(64).check(
    z.refine((typed) => parse(typed) !== null, error),
    z.overwrite((typed) => parse(typed) ?? typed),
  );

const buyer = z.object({
  name: text(200).check(z.minLength(1)),
  address: text(500).check(z.minLength(1)),
  taxId: parsed(parseTaxId, 'must be a valid tax id'),
  /** Null for a person. */
  branch: z.nullable(parsed(parseBranch, 'must be up to 5 digits')),
});
export type Buyer = z.output<typeof buyer>;

const ownDocument = z.object({
  number: z.string(),
  kind: documentKind,
  description: words,
  totalSatang: z.int(),
  vatSatang: z.int(),
  issuedAt: instant,
});
export type MembersDocument = z.output<typeof ownDocument>;

export const listMyDocuments = defineCall({
  path: 'taxDocuments/list',
  summary: 'The caller’s tax invoices and credit notes for services and fees, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(ownDocument),
  errors: [],
});

export const getMyBuyer = defineCall({
  path: 'taxDocuments/lastBuyer',
  summary: 'Whom the caller’s latest full tax invoice names',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ buyer: z.nullable(buyer) }),
  errors: [],
});

export const getMyDocumentLink = defineCall({
  path: 'taxDocuments/link',
  summary: 'A link to one of the caller’s tax documents',
  access: 'member',
  readOnly: true,
  input: z.object({ number: documentNo }),
  output: downloadLink,
  errors: ['document_not_found'],
});

export const askForFullInvoice = defineCall({
  path: 'taxDocuments/makeFull',
  summary: 'Replaces an abbreviated tax invoice with a full one',
  access: 'member',
  input: z.extend(buyer, { number: documentNo }),
  output: z.object({ number: z.string() }),
  errors: ['document_not_found', 'already_full'],
  makesStale: [listMyDocuments, getMyBuyer],
});
