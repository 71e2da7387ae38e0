import { defineCall, text } from '@krapao/protocol';
import { cleanTyped, parseDigits } from '@krapao/thai';
import * as z from 'zod/mini';

const BANGKOK = 'กรุงเทพมหานคร';

export const PLACE_PARTS = ['postcode', 'subdistrict', 'district', 'province'] as const;
export type PlacePart = (typeof PLACE_PARTS)[number];
export type Place = Record<PlacePart, string>;

/** Together they keep a printed address within 500 characters. */
export const ADDRESS_LENGTHS = { house: 100, moo: 10, street: 180, place: 50 } as const;

const TITLES = {
  subdistrict: /^(?:ตำบล|ต\.|แขวง) ?/,
  district: /^(?:อำเภอ|อ\.|เขต) ?/,
  province: /^(?:จังหวัด|จ\.(?!ป\.)) ?/,
};

/** A name without the title that people type before it, which printing puts back. */
export function cleanPlace(part: PlacePart, typed: string): string {
  const clean = cleanTyped(typed);
  if (part === 'postcode') return clean.replace(/[ -]/g, '');
  const name = clean.replaceAll('เเ', 'แ').replace(TITLES[part], '');
  return part === 'province' && /^(?:กทม\.?|กรุงเทพฯ?|bangkok|bkk)$/i.test(name) ? BANGKOK : name;
}

export function parsePostcode(typed: string): string | null {
  const postcode = parseDigits(typed, 5);
  return postcode?.startsWith('0') ? null : postcode;
}

/** The village number, which a town address lacks: then it is empty. */
export function parseMoo(typed: string): string | null {
  const moo = cleanTyped(typed).replace(/^(?:หมู่(?:ที่)?|ม\.|moo) ?|^-$/i, '');
  return /^\d{0,2}$/.test(moo) ? moo : null;
}

const cleaned = (
  clean: (typed: string) => string,
  ...checks: z.core.$ZodCheck<string>[]
): z.ZodMiniString<string> => z.string().check(z.overwrite(clean), ...checks);

const named = (part: PlacePart): z.ZodMiniString<string> =>
  cleaned((typed) => cleanPlace(part, typed), z.minLength(1), z.maxLength(ADDRESS_LENGTHS.place));

/** A Thai address. Its names are not checked against the directory, which has gaps. */
export const address = z.object({
  house: cleaned(cleanTyped, z.minLength(1), z.maxLength(ADDRESS_LENGTHS.house)),
  moo: cleaned((typed) => parseMoo(typed) ?? typed, z.regex(/^\d{0,2}$/, 'must be a number')),
  /** Building, soi and road. */
  street: cleaned(cleanTyped, z.maxLength(ADDRESS_LENGTHS.street)),
  subdistrict: named('subdistrict'),
  district: named('district'),
  province: named('province'),
  postcode: cleaned(
    (typed) => cleanPlace('postcode', typed),
    z.regex(/^[1-9]\d{4}$/, 'must be 5 digits'),
  ),
});
export type Address = z.output<typeof address>;

export const EMPTY_ADDRESS: Address = {
  house: '',
  moo: '',
  street: '',
  subdistrict: '',
  district: '',
  province: '',
  postcode: '',
};

/** A Thai title before a name in other letters would read as part of it. */
const isThai = (name: string): boolean => /[ก-ฮ]/.test(name);

const isInEnglish = ({ subdistrict, district }: Place): boolean =>
  subdistrict + district !== '' && !isThai(subdistrict + district);

export function formatPlace(place: Place): string {
  const { subdistrict, district, province, postcode } = place;
  if (isInEnglish(place)) {
    const names = [subdistrict, district, province === BANGKOK ? 'Bangkok' : province];
    return `${names.filter(Boolean).join(', ')} ${postcode}`.trim();
  }
  const titles = province === BANGKOK ? ['แขวง', 'เขต', ''] : ['ตำบล', 'อำเภอ', 'จังหวัด'];
  const names = [subdistrict, district, province].map((name, index) =>
    isThai(name) ? titles[index] + name : name,
  );
  return [...names, postcode].filter(Boolean).join(' ');
}

/** On one line, as the post office and a tax invoice want it. */
export function formatAddress({ house, moo, street, ...place }: Address): string {
  const [village, gap] = isInEnglish(place) ? ['Moo', ', '] : ['หมู่', ' '];
  const local = [house, moo && `${village} ${moo}`, street].filter(Boolean).join(' ');
  return [local, formatPlace(place)].filter(Boolean).join(gap);
}

const placeOf = (part: z.ZodMiniString<string>): z.ZodMiniObject<Record<PlacePart, typeof part>> =>
  z.object({ postcode: part, subdistrict: part, district: part, province: part });

export const findPlaces = defineCall({
  path: 'location/findPlaces',
  summary: 'The places that fit one part of an address, those that fit its other parts first',
  access: 'member',
  readOnly: true,
  input: z.object({ by: z.enum(PLACE_PARTS), typed: z.partial(placeOf(text(100))) }),
  /** A province comes alone, and a district without a subdistrict. What is not settled is empty. */
  output: z.object({ places: z.array(placeOf(z.string())) }),
  errors: [],
});
