import { fileId, type Purpose } from '@krapao/media/contract';
import { defineCall, defineErrors, editedVersion, nothing, text, version } from '@krapao/protocol';
import * as z from 'zod/mini';

export const brandErrors = defineErrors('brand-console', {
  contrast_too_low: [422, 'The colours cannot be read against each other'],
});

export const LOGO_UPLOAD: Purpose = {
  name: 'logo',
  uploadedBy: ['admin'],
  privacy: 'public',
  longestSide: 512,
};

export const MAX_NAME_LENGTH = 24;

/** A name goes into every code that we send, so it can hold neither a link nor a number to call. */
export function nameProblem(name: string): 'signs' | 'digits' | undefined {
  if (!/^[\p{L}\p{M}\p{N} &'’+!-]+$/u.test(name)) return 'signs';
  return (name.match(/\p{N}/gu) ?? []).length > 4 ? 'digits' : undefined;
}

const word = text(MAX_NAME_LENGTH).check(
  z.refine((name) => !nameProblem(name), 'may have letters, spaces, & ’ + ! - and four digits'),
);
const name = z.object({ th: word, en: word });
const color = z.string().check(z.regex(/^#[0-9a-f]{6}$/, 'must be like #0a716b'));

const choice = { name, card: name, points: name, primary: color, secondary: color };

const brandChoice = z.object({ ...choice, logo: z.nullable(z.string()), version });
export type BrandChoice = z.output<typeof brandChoice>;

export const getBrand = defineCall({
  path: 'brandConsole/brand',
  summary: 'The names, colours and logo in force',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: nothing,
  output: brandChoice,
  errors: [],
});

export const saveBrand = defineCall({
  path: 'brandConsole/save',
  summary: 'Puts a brand in force. Without `logoFileId` the logo stays, and null removes it',
  access: 'staff',
  roles: ['admin'],
  harmless: 'Wording and colours',
  input: z.object({
    ...choice,
    logoFileId: z.optional(z.nullable(fileId)),
    version: editedVersion,
  }),
  output: nothing,
  errors: ['contrast_too_low', 'file_not_found'],
  makesStale: [getBrand],
});
