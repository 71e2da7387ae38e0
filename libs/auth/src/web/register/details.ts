import { request } from '@krapao/api-client';
import { NEW_PASSWORD_ERRORS } from '@krapao/member/contract';
import type { CallInput, Language } from '@krapao/protocol';
import { checkApplication, checkClaim, claimMembership, register } from '../../contract';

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

/** An old member claims their record, and anyone else applies. */
export type Submission = CallInput<typeof checkClaim> | CallInput<typeof checkApplication>;

export function submissionOf(
  details: Details,
  { kind, mobileProof, isOldMember, language }: Circumstances,
): Submission {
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
  if (isOldMember) return { claim };
  const { firstNameTh, lastNameTh, nationality } = details;
  const application = {
    ...claim,
    firstNameEn,
    lastNameEn,
    promotionCode,
    gender: details.gender as 'M' | 'F',
    ...(kind === 'citizen' ? { kind, firstNameTh, lastNameTh } : { kind, nationality }),
  };
  return { application };
}

/** Before the PIN is chosen. */
export const checkSubmission = (submission: Submission): Promise<unknown> =>
  'claim' in submission ? request(checkClaim, submission) : request(checkApplication, submission);

export const joinWith = (submission: Submission, pinCode: string): Promise<{ token: string }> =>
  'claim' in submission
    ? request(claimMembership, { ...submission, pinCode })
    : request(register, { ...submission, pinCode });

export const REFUSALS = {
  citizenId: ['citizen_id_mismatch'],
  passport: ['passport_mismatch'],
  birthDate: ['birth_date_in_future', 'birth_date_mismatch', 'too_young'],
  email: ['email_already_bound'],
  promotionCode: ['promotion_code_not_found', 'recommender_limit_reached'],
  newPassword: NEW_PASSWORD_ERRORS,
} as const;
