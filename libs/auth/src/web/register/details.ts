import { request } from '@krapao/api-client';
import { memberErrors, NEW_PASSWORD_ERRORS } from '@krapao/member/contract';
import type { Language } from '@krapao/protocol';
import {
  authErrors,
  checkApplication,
  checkClaim,
  claimMembership,
  register,
} from '../../contract';

export type Kind = 'citizen' | 'passport';

export const NO_DETAILS = {
  citizenId: '',
  passport: '',
  nationality: '',
  firstNameTh: '',
  lastNameTh: '',
  firstNameEn: '',
  lastNameEn: '',
  birthDate: '',
  gender: '',
  email: '',
  newPassword: '',
  confirmation: '',
  promotionCode: '',
};

/** The form's fields, as typed. The server cleans them. */
export type Details = typeof NO_DETAILS;

interface Circumstances {
  kind: Kind;
  mobileProof: string;
  isOldMember: boolean;
  language: Language;
}

/** The two calls that send the details: one before the PIN is chosen, and one with it. */
export function submissionOf(
  details: Details,
  { kind, mobileProof, isOldMember, language }: Circumstances,
): { check(): Promise<unknown>; join(pinCode: string): Promise<{ token: string }> } {
  const {
    birthDate,
    email,
    newPassword: password,
    firstNameEn,
    lastNameEn,
    promotionCode,
  } = details;
  const identity = kind === 'citizen' ? details.citizenId : details.passport;
  const claim = {
    kind,
    identity,
    mobileProof,
    birthDate,
    email,
    password,
    language,
    acceptsTerms: true as const,
  };
  if (isOldMember) {
    return {
      check: () => request(checkClaim, { claim }),
      join: (pinCode) => request(claimMembership, { claim, pinCode }),
    };
  }
  const { firstNameTh, lastNameTh, nationality } = details;
  const application = {
    ...claim,
    firstNameEn,
    lastNameEn,
    promotionCode,
    gender: details.gender as 'M' | 'F',
    ...(kind === 'citizen' ? { kind, firstNameTh, lastNameTh } : { kind, nationality }),
  };
  return {
    check: () => request(checkApplication, { application }),
    join: (pinCode) => request(register, { application, pinCode }),
  };
}

export function fieldAtFault(error: unknown): keyof Details | undefined {
  if (authErrors.is(error, 'citizen_id_mismatch')) return 'citizenId';
  if (authErrors.is(error, 'passport_mismatch')) return 'passport';
  if (authErrors.is(error, 'birth_date_in_future', 'birth_date_mismatch', 'too_young'))
    return 'birthDate';
  if (authErrors.is(error, 'email_already_bound')) return 'email';
  if (authErrors.is(error, 'promotion_code_not_found', 'recommender_limit_reached'))
    return 'promotionCode';
  return memberErrors.is(error, ...NEW_PASSWORD_ERRORS) ? 'newPassword' : undefined;
}
