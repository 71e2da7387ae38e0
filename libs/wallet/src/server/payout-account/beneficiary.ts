import type { Keys } from '@krapao/keys';
import type { Party } from '@krapao/ledger';
import { revealIdentity, type Member } from '@krapao/member/server';
import {
  BANKS,
  institutionOf,
  parseAccountNumber,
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
  const [firstName, lastName] = [parseHolderName(typed.firstName), parseHolderName(typed.lastName)];
  if (!firstName || !lastName) throw payoutErrors.refusal('account_name_invalid');
  return { type, bankCode, number, prefix, firstName, lastName };
}

/** A citizen id names its holder whatever was typed beside it, so it must be the member's too. */
export function isInVerifiedName(keys: Keys, member: Member, to: Beneficiary): boolean {
  if (member.tier !== 'verified') return false;
  if (to.type === 'citizen' && revealIdentity(keys, member)?.number !== to.number) return false;
  const folded = (name: string): string => name.toLowerCase().replace(/[ .]/g, '');
  const own = [member.firstNameTh + member.lastNameTh, member.firstNameEn + member.lastNameEn];
  return [to.firstName, to.firstName.replace(TITLE, '')].some((firstName) =>
    own.map(folded).includes(folded(firstName + to.lastName)),
  );
}

export const maskNumber = (number: string): string => `•••• ${number.slice(-4)}`;

/** The ledger keeps it for good, so it holds no name. */
export function beneficiaryParty({ bankCode, number }: Beneficiary): Party {
  return { name: institutionOf(bankCode), number: maskNumber(number) };
}

export function sealBeneficiary(keys: Keys, beneficiary: Beneficiary): string {
  return keys.encrypt(BENEFICIARY_PURPOSE, JSON.stringify(beneficiary));
}

export function openBeneficiary(keys: Keys, sealed: string): Beneficiary {
  return JSON.parse(keys.decrypt(BENEFICIARY_PURPOSE, sealed)) as Beneficiary;
}
