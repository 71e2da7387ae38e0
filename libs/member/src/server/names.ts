import type { Localized } from '@krapao/protocol';
import type { Member } from './read-member';

type Names = Pick<Member, 'firstNameTh' | 'lastNameTh' | 'firstNameEn' | 'lastNameEn'>;

/** A foreigner has no Thai name, so the English one serves in both languages. */
function inBothLanguages(names: Names, write: (first: string, last: string) => string): Localized {
  const en = write(names.firstNameEn, names.lastNameEn);
  return { th: names.firstNameTh ? write(names.firstNameTh, names.lastNameTh) : en, en };
}

export function firstName(names: Names): Localized {
  return inBothLanguages(names, (first) => first);
}

export function fullName(names: Names): Localized {
  return inBothLanguages(names, (first, last) => `${first} ${last}`.trim());
}

const UNPROVED_LETTERS = 10;
const graphemes = new Intl.Segmenter('th');

/** Thai has no spaces between words, so one word alone could still be a sentence. */
function shortened(name: string): string {
  const letters = [...graphemes.segment(name.split(' ')[0] ?? '')].map(({ segment }) => segment);
  return (
    letters.slice(0, UNPROVED_LETTERS).join('') + (letters.length > UNPROVED_LETTERS ? '…' : '')
  );
}

/** What another member may see: enough to recognise a friend, and no more. */
export function maskedName(names: Names & Pick<Member, 'identityProvedAt'>): Localized {
  // A Thai initial is the first consonant, which some vowels are written before.
  const initial = (name: string): string => [...name.replace(/^[เแโใไ]/, '')][0] ?? '';
  return inBothLanguages(names, (whole, last) => {
    const first = names.identityProvedAt ? whole : shortened(whole);
    return last
      ? `${first} ${initial(last)}.`
      : `${first.slice(0, Math.ceil(first.length / 2))}***`;
  });
}
