import {
  FOREIGN_NATIONALITIES,
  getMemberByUserId,
  NAME_MAX_LENGTH,
  NEW_PASSWORD_ERRORS,
  parseEmail,
  parseEnglishFirstName,
  parseEnglishName,
  parsePassport,
  parseThaiFirstName,
  parseThaiName,
} from '@krapao/member/contract';
import { defineCall, language, nothing, pinCode, text } from '@krapao/protocol';
import { parseCitizenId, parseDate } from '@krapao/thai';
import * as z from 'zod/mini';
import { STATUS_ERRORS } from './errors';
import { gender, mobileProof, password, typed } from './fields';
import { getStanding } from './login';
import { PROOF_ERRORS } from './mobile-proof';

export const DEFAULT_PROMOTION_CODE_KEY = 'auth.defaultPromotionCode';

const inLetters = (script: string): string =>
  `must be in ${script} letters, at most ${NAME_MAX_LENGTH}`;

const citizen = { kind: z.literal('citizen'), identity: typed(parseCitizenId, 'is no citizen id') };
const foreigner = { kind: z.literal('passport'), identity: typed(parsePassport, 'is no passport') };

const everyone = {
  mobileProof,
  birthDate: typed(parseDate, 'is no date'),
  email: typed(parseEmail, 'is no email address'),
  password,
  language,
  acceptsTerms: z.literal(true),
};
const newcomer = {
  ...everyone,
  firstNameEn: typed(parseEnglishFirstName, inLetters('English')),
  gender,
  /** Empty for the operator's own. */
  promotionCode: z._default(text(40), ''),
};

const application = z.discriminatedUnion('kind', [
  z.object({
    ...newcomer,
    ...citizen,
    firstNameTh: typed(parseThaiFirstName, inLetters('Thai')),
    lastNameTh: typed(parseThaiName, inLetters('Thai')),
    lastNameEn: typed(parseEnglishName, inLetters('English')),
  }),
  z.object({
    ...newcomer,
    ...foreigner,
    nationality: z.enum(FOREIGN_NATIONALITIES, 'is no foreign country’s two-letter code'),
    lastNameEn: z._default(
      typed((name) => (name ? parseEnglishName(name) : ''), inLetters('English')),
      '',
    ),
  }),
]);

/** An old member's names, recommender and register date stay as they are on record. */
const claim = z.discriminatedUnion('kind', [
  z.object({ ...everyone, ...citizen }),
  z.object({ ...everyone, ...foreigner }),
]);

export type Application = z.output<typeof application>;
export type Claim = z.output<typeof claim>;

const JOIN_ERRORS = [
  ...PROOF_ERRORS,
  'already_member',
  'citizen_id_mismatch',
  'passport_mismatch',
  'email_already_bound',
  'birth_date_in_future',
  'too_young',
  ...NEW_PASSWORD_ERRORS,
] as const;
const APPLICATION_ERRORS = [
  ...JOIN_ERRORS,
  'old_member',
  'thai_mobile_required',
  'promotion_code_not_found',
  'recommender_limit_reached',
] as const;
const CLAIM_ERRORS = [
  ...JOIN_ERRORS,
  ...STATUS_ERRORS,
  'not_a_member',
  'birth_date_mismatch',
] as const;

export const checkApplication = defineCall({
  path: 'authentication/checkApplication',
  summary: 'Refuses what `register` would, before a PIN is chosen',
  access: 'line',
  readOnly: true,
  looksUpMember: true,
  input: z.object({ application }),
  output: nothing,
  errors: APPLICATION_ERRORS,
});

export const register = defineCall({
  path: 'authentication/register',
  summary: 'Makes a member of the caller’s LINE account, and starts a session',
  access: 'line',
  looksUpMember: true,
  input: z.object({ application, pinCode }),
  output: z.object({ token: z.string() }),
  errors: [...APPLICATION_ERRORS, 'pin_too_weak'],
  makesStale: [getStanding, getMemberByUserId],
});

export const checkClaim = defineCall({
  path: 'authentication/checkClaim',
  summary: 'Refuses what `claimMembership` would, before a PIN is chosen',
  access: 'line',
  readOnly: true,
  looksUpMember: true,
  input: z.object({ claim }),
  output: nothing,
  errors: CLAIM_ERRORS,
});

export const claimMembership = defineCall({
  path: 'authentication/claimMembership',
  summary: 'Binds an old member, who has no LINE account, to the caller’s, and starts a session',
  access: 'line',
  looksUpMember: true,
  input: z.object({ claim, pinCode }),
  output: z.object({ token: z.string() }),
  errors: [...CLAIM_ERRORS, 'pin_too_weak'],
  makesStale: [getStanding, getMemberByUserId],
});
