import { parseEnglishName, parseThaiName, withoutTitle } from '@krapao/member/contract';
import { text } from '@krapao/protocol';
import { cleanTyped, parseCitizenId, parseMobile } from '@krapao/thai';
import * as z from 'zod/mini';

export const ACCOUNT_TYPES = ['mobile', 'citizen', 'bank'] as const;
export const PREFIXES = ['mr', 'mrs', 'miss', 'other'] as const;

export type AccountType = (typeof ACCOUNT_TYPES)[number];

/** Whom a payout goes to, as it was typed. */
export const typedBeneficiary = z.object({
  type: z.enum(ACCOUNT_TYPES),
  bankCode: z.optional(text(3)),
  number: text(64),
  prefix: z.enum(PREFIXES),
  firstName: text(200),
  lastName: text(200),
});

export type TypedBeneficiary = z.output<typeof typedBeneficiary>;

export const BENEFICIARY_ERRORS = ['account_number_invalid', 'account_name_invalid'] as const;

export function parseAccountNumber(type: AccountType, typed: string): string | null {
  if (type === 'mobile') return parseMobile(typed);
  if (type === 'citizen') return parseCitizenId(typed);
  const digits = cleanTyped(typed).replace(/[ .-]/g, '');
  return /^\d{10,15}$/.test(digits) ? digits : null;
}

export function parseHolderName(typed: string): string | null {
  return parseThaiName(typed) ?? parseEnglishName(typed);
}

/** The title has a field of its own. */
export const parseHolderFirstName = (typed: string): string | null =>
  parseHolderName(withoutTitle(typed));
