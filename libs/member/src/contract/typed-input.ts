import { cleanTyped, parseMobile } from '@krapao/thai';
import { withoutTitle } from './titles';

export const NAME_MAX_LENGTH = 200;

/** A Thai mobile as ten digits, or any other country's as E.164. For foreigners. */
export function parseAnyMobile(text: string): string | null {
  const international = cleanTyped(text)
    .replace('(0)', '')
    .replace(/[ .()-]/g, '')
    .replace(/^00/, '+');
  return (
    parseMobile(text) ?? (/^\+(?!66)[1-9]\d{6,14}$/.test(international) ? international : null)
  );
}

export function parseEmail(text: string): string | null {
  const email = cleanTyped(text).toLowerCase();
  const valid =
    /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d-]+\.)+[a-z][a-z\d-]+$/;
  return email.length <= 254 && valid.test(email) ? email : null;
}

const MOST_WORDS = 6;
// A full stop ends an abbreviation such as Jr. or Mohd., never a sentence or part of a web address.
const SENTENCE_OR_ADDRESS = /\p{Script=Latin}{5}\.|\.\p{Script=Latin}{2}/u;

function parseName(text: string, letters: RegExp): string | null {
  const name = cleanTyped(text).replace(/[‘’]/g, "'");
  if (name.length > NAME_MAX_LENGTH || !letters.test(name)) return null;
  // A name reaches other members in our own voice, so it must not be able to carry a message.
  return name.split(' ').length > MOST_WORDS || SENTENCE_OR_ADDRESS.test(name) ? null : name;
}

export function parseEnglishName(text: string): string | null {
  return parseName(text, /^\p{Script=Latin}[\p{Script=Latin} .,'-]*$/u);
}

export function parseThaiName(text: string): string | null {
  // Many people type ำ as a ring and า, and แ as เ twice.
  return parseName(
    text.replace(/\u0e4d([่-๋]?)า/g, '$1ำ').replaceAll('เเ', 'แ'),
    /^[ก-ฮเ-ไ][ก-ฺเ-๎ .-]*$/,
  );
}

export const parseEnglishFirstName = (text: string): string | null =>
  parseEnglishName(withoutTitle(text));

export const parseThaiFirstName = (text: string): string | null =>
  parseThaiName(withoutTitle(text));

export function parsePassport(text: string): string | null {
  const passport = cleanTyped(text).replace(/[ -]/g, '').toUpperCase();
  return /^[A-Z\d]{6,9}$/.test(passport) ? passport : null;
}

export function parsePromotionCode(text: string): string | null {
  const code = cleanTyped(text).replace(/[ -]/g, '').toUpperCase();
  return /^[A-Z0-9]{6}$/.test(code) ? code : null;
}
