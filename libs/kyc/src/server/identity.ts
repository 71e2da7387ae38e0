import type { Keys } from '@krapao/keys';
import { revealIdentity, type Identity, type Member } from '@krapao/member/server';
import { EMPTY_FORM, type Form, type Kind } from '../contract';
import { kindOf } from './records';

export function identityOf(kind: Kind, { citizenId, passportNo, nationality }: Form): Identity {
  return kind === 'citizen'
    ? { kind, number: citizenId }
    : { kind, number: passportNo, nationality };
}

/** What the member said of themselves at registration, as a clean form. */
export function registeredForm(keys: Keys, member: Member): Form {
  const { firstNameTh, lastNameTh, firstNameEn, lastNameEn, birthDate, nationality } = member;
  const number = revealIdentity(keys, member)?.number ?? '';
  return {
    ...EMPTY_FORM,
    firstNameTh,
    lastNameTh,
    firstNameEn,
    lastNameEn,
    birthDate,
    ...(kindOf(member) === 'citizen' ? { citizenId: number } : { passportNo: number, nationality }),
  };
}

/**
 * Anyone can type a number at registration, so it yields to the person who shows the document.
 * One that was ever proved does not, nor a barred member's: only support can release those.
 */
export function mustYield(holder: Member): boolean {
  return holder.status === 'active' && !holder.identityProvedAt;
}
