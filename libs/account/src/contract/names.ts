import { getProfile, parseEnglishName, parseThaiName, withoutTitle } from '@krapao/member/contract';
import { defineCall, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';

const name = z._default(text(1000), '');
const names = z.object({
  firstNameTh: name,
  lastNameTh: name,
  firstNameEn: name,
  lastNameEn: name,
});

export type Names = z.output<typeof names>;

/** The names that a member has. A foreigner has no Thai ones. */
export function nameFieldsOf(isThai: boolean): (keyof Names)[] {
  const english = ['firstNameEn', 'lastNameEn'] as const;
  return isThai ? ['firstNameTh', 'lastNameTh', ...english] : [...english];
}

/** The clean name, or null. One name is enough for a foreigner. */
export function parseName(field: keyof Names, typed: string, isThai: boolean): string | null {
  if (!isThai && field === 'lastNameEn' && !typed.trim()) return '';
  const bare = field.startsWith('first') ? withoutTitle(typed) : typed;
  return field.endsWith('Th') ? parseThaiName(bare) : parseEnglishName(bare);
}

export const updateNames = defineCall({
  path: 'pubsubAccount/updateNames',
  summary: 'Corrects the caller’s names, until their identity is verified',
  access: 'member',
  input: names,
  output: nothing,
  errors: ['name_invalid', 'names_verified', 'account_locked', 'account_terminated'],
  makesStale: [getProfile],
});
