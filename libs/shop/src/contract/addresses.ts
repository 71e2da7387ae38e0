import { address, withoutTitle } from '@krapao/member/contract';
import { defineCall, nothing, text } from '@krapao/protocol';
import { cleanTyped, parseBranch, parseMobile, parseTaxId } from '@krapao/thai';
import * as z from 'zod/mini';
import { byId, id } from './fields';

/** A courier can ring a landline too. */
export function parsePhone(typed: string): string | null {
  const digits = cleanTyped(typed)
    .replace(/[ ().-]/g, '')
    .replace(/^\+660?/, '0');
  return parseMobile(typed) ?? (/^0[2-57]\d{7}$/.test(digits) ? digits : null);
}

const parsed = (parse: (typed: string) => string | null, error: string): z.ZodMiniString<string> =>
  text(64).check(
    z.refine((typed) => parse(typed) !== null, error),
    z.overwrite((typed) => parse(typed) ?? typed),
  );
const name = text(200).check(z.minLength(1));

export const recipient = z.object({
  name: name.check(z.overwrite(withoutTitle)),
  phone: parsed(parsePhone, 'must be a Thai phone number'),
  address,
});
export type Recipient = z.output<typeof recipient>;

export const taxpayer = z.object({
  /** As the Revenue Department has it, with any title. */
  name,
  taxId: parsed(parseTaxId, 'must be a valid tax id'),
  /** Null for a person. */
  branch: z.nullable(parsed(parseBranch, 'must be up to 5 digits')),
  address,
});
export type Taxpayer = z.output<typeof taxpayer>;

/** `label` is the member's own name for it, such as "Home". */
const entry = { label: text(40), isDefault: z.boolean() };
const addressBook = z.object({
  ship: z.array(z.extend(recipient, { id, ...entry })),
  invoice: z.array(z.extend(taxpayer, { id, ...entry })),
});
export type AddressBook = z.output<typeof addressBook>;
export type AddressKind = keyof AddressBook;

export const listAddresses = defineCall({
  path: 'delivery/addresses',
  summary: 'The caller’s delivery and tax-invoice addresses, each default first',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: addressBook,
  errors: [],
});

const saving = {
  access: 'member',
  output: byId,
  errors: ['address_not_found', 'too_many_addresses'],
} as const;

export const saveShipAddress = defineCall({
  ...saving,
  path: 'delivery/saveShipAddress',
  summary: 'Adds a delivery address, or with an id changes it',
  input: z.extend(recipient, { id: z.optional(id), ...entry }),
  makesStale: [listAddresses],
});

export const saveInvoiceAddress = defineCall({
  ...saving,
  path: 'delivery/saveInvoiceAddress',
  summary: 'Adds a tax-invoice address, or with an id changes it',
  input: z.extend(taxpayer, { id: z.optional(id), ...entry }),
  makesStale: [listAddresses],
});

export const removeAddress = defineCall({
  path: 'delivery/removeAddress',
  summary: 'Removes an address. Orders keep their own copy.',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['address_not_found'],
  makesStale: [listAddresses],
});
