import type { Keys } from '@krapao/keys';
import type { Party } from '@krapao/ledger';
import { revealIdentity, type Member } from '@krapao/member/server';
import { maskNumber } from '@krapao/thai';
import {
  BANKS,
  institutionOf,
  parseAccountNumber,
  parseHolderFirstName,
  parseHolderName,
  payoutErrors,
  type TypedBeneficiary,
} from '../../contract';

export const BENEFICIARY_PURPOSE = 'beneficiary';

export type Beneficiary = Omit<TypedBeneficiary, 'bankCode'> & { bankCode: string | null };

// A title that was typed onto the name. Nai and Nang also begin real names, so both readings count.
const TITLE = /^(นางสาว|น\.ส\.|นาง|นาย|(mrs|mr|miss|ms)[. ])\s*/i;

export function parseBeneficiary(typed: TypedBeneficiary): Beneficiary {
  const { type, prefix } = typed;
  const number = parseAccountNumber(type, typed.number);
  const bankCode = type === 'bank' ? (typed.bankCode ?? '') : null;
  if (!number || (bankCode !== null && !Object.hasOwn(BANKS, bankCode))) {
    throw payoutErrors.refusal('account_number_invalid');
  }
  const firstName = parseHolderFirstName(typed.firstName);
  const lastName = parseHolderName(typed.lastName);
  if (!firstName || !lastName) throw payoutErrors.refusal('account_name_invalid');
  return { type, bankCode, number, prefix, firstName, lastName };
}

/** The one account whose holder we know: the bank has tied that PromptPay id to the same ID card. */
export function isOwnCitizenId(keys: Keys, member: Member, to: Beneficiary): boolean {
  const isProved = member.tier === 'verified' && to.type === 'citizen';
  return isProved && revealIdentity(keys, member)?.number === to.number;
}

/** It is only what was typed, so it decides no more than how many staff must check the picture. */
export function isInOwnName(keys: Keys, member: Member, to: Beneficiary): boolean {
  if (!member.identityProvedAt) return false;
  if (to.type === 'citizen' && revealIdentity(keys, member)?.number !== to.number) return false;
  const folded = (name: string): string => name.toLowerCase().replace(/[ .]/g, '');
  const own = [member.firstNameTh + member.lastNameTh, member.firstNameEn + member.lastNameEn];
  return [to.firstName, to.firstName.replace(TITLE, '')].some((firstName) =>
    own.map(folded).includes(folded(firstName + to.lastName)),
  );
}

/** The ledger keeps it for good, so it holds no name. */
export function beneficiaryParty({ bankCode, number }: Beneficiary): Required<Party> {
  return { name: institutionOf(bankCode), number: maskNumber(number) };
}

export function sealBeneficiary(keys: Keys, beneficiary: Beneficiary): string {
  return keys.encrypt(BENEFICIARY_PURPOSE, JSON.stringify(beneficiary));
}

export function openBeneficiary(keys: Keys, sealed: string): Beneficiary {
  return JSON.parse(keys.decrypt(BENEFICIARY_PURPOSE, sealed)) as Beneficiary;
}
