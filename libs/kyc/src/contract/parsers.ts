import {
  FOREIGN_NATIONALITIES,
  parseEnglishName,
  parsePassport,
  parseThaiName,
  parseEnglishFirstName,
  parseThaiFirstName,
} from '@krapao/member/contract';
import { cleanTyped, parseCitizenId, parseDate } from '@krapao/thai';
import { CHOICES } from './fields';
import { LIFELONG, type TextField } from './form';

type Parser = (typed: string) => string | null;

/** The number on the back of an ID card, as `JT0-0000000-00`. It has no known checksum. */
function parseLaserCode(typed: string): string | null {
  const code = cleanTyped(typed).replace(/[ .-]/g, '').toUpperCase();
  return /^([A-Z]{2}\d)(\d{7})(\d{2})$/.exec(code)?.slice(1).join('-') ?? null;
}

function parseWholeDate(typed: string): string | null {
  const date = parseDate(typed);
  return date?.length === 10 ? date : null;
}

function parseExpiry(typed: string): string | null {
  return /^(life ?long|ตลอดชีพ|9{8})$/i.test(cleanTyped(typed)) ? LIFELONG : parseWholeDate(typed);
}

function oneOf(values: readonly string[]): Parser {
  return (typed) => (values.includes(typed) ? typed : null);
}

const parseFileId: Parser = (typed) => (/^[0-9a-f]{32}$/.test(typed) ? typed : null);

export const PARSERS: Record<TextField, Parser> = {
  documentPhoto: parseFileId,
  selfie: parseFileId,
  citizenId: parseCitizenId,
  laserCode: parseLaserCode,
  passportNo: parsePassport,
  nationality: oneOf(FOREIGN_NATIONALITIES),
  firstNameTh: parseThaiFirstName,
  lastNameTh: parseThaiName,
  firstNameEn: parseEnglishFirstName,
  lastNameEn: parseEnglishName,
  birthDate: parseDate,
  issueDate: parseWholeDate,
  expiryDate: parseExpiry,
  occupation: oneOf(CHOICES.occupation),
  occupationDetail: cleanTyped,
  company: cleanTyped,
  businessType: oneOf(CHOICES.businessType),
  businessDetail: cleanTyped,
  cardPurpose: oneOf(CHOICES.cardPurpose),
};
