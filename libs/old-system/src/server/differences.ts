import { nameOf } from '@krapao/csv-reader';
import type { KnownMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { joinTexts } from '@krapao/texts';
import { bangkokDay } from '@krapao/thai';
import { MEMBER_COLUMNS } from './columns';
import type { Person } from './read-people';
import { t } from './texts';

export interface Difference {
  field: Localized;
  /** Left out for an identity number, which staff may see only under audit. */
  values?: { from: string; to: string };
}

/** Where a row differs from its member. An empty cell differs from nothing. */
export function differencesOf(person: Person, member: KnownMember): Difference[] {
  const stored = {
    mobile: member.mobile,
    firstNameEn: member.firstNameEn,
    lastNameEn: member.lastNameEn,
    firstNameTh: member.firstNameTh,
    lastNameTh: member.lastNameTh,
    gender: member.gender,
    birthDate: member.birthDate,
    email: member.email,
    registerDate: bangkokDay(member.registeredAt),
    recommender: member.recommenderMobile,
  };
  const differences = (Object.keys(stored) as (keyof typeof stored)[]).flatMap((key) => {
    const from = stored[key];
    const to = person[key];
    if (to === undefined || to === from) return [];
    return { field: nameOf(MEMBER_COLUMNS[key]), values: { from: from || '–', to } };
  });
  const identity = MEMBER_COLUMNS[person.identity.kind === 'citizen' ? 'citizenId' : 'passport'];
  return member.hash === person.hash ? differences : [...differences, { field: nameOf(identity) }];
}

export function describeCorrection(differences: Difference[]): Localized {
  const each = differences.map(({ field, values }) =>
    values ? t('remarks.change', { field, ...values }) : t('remarks.replaced', { field }),
  );
  return joinTexts(each, '; ');
}

/** Without the values, which are now the member's own. */
export function describeKept(differences: Difference[]): Localized {
  const fields = differences.map(({ field }) => field);
  return t('remarks.kept', { fields: joinTexts(fields, ', ') });
}
