import type { Localized } from '@krapao/protocol';
import { cleanTyped, parseAmount, parseCitizenId, parseMobile } from '@krapao/thai';
import { parseDay } from './parse-day';
import { t } from './texts';

/** One kind of value. `expected` completes "… is not …" when `parse` gives null. */
export interface Cell<Value> {
  parse(text: string): Value | null;
  expected: Localized;
  /** What a lone dash means where a value is needed. */
  dash?: Value;
  /** `parse` is given the day first, whichever order the column has. */
  isDate?: true;
}

/** As people and databases write it. `Null` is somebody's surname. */
export const meansEmpty = (text: string): boolean =>
  /^(|[-–—]|NULL|null|\\N|N\/A|n\/a)$/.test(text);

/** Other control characters than tabs and line breaks, and the space that does not break. */
const UNPRINTABLE = /[^\P{Cc}\t\r\n]|\u00a0/gu;
const ZERO = /^(฿ ?)?(0+(\.0*)?|-)$/;
/** A database's `5.0000`. Three decimals stay, since `5.000` may be five thousand. */
const SPARE_ZEROS = /(?<=\.\d\d)0{2,}$|(?<=(?:^0|\d{4}|,\d{3})\.\d\d)0$/;

/** Without the spaces that group thousands, or spare decimals. */
const ungrouped = (text: string): string =>
  cleanTyped(text)
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '')
    .replace(SPARE_ZEROS, '');

function oneOf<const Value>(
  choices: readonly (readonly [Value, ...spellings: string[]])[],
): Cell<Value> {
  const names = choices.map(([, name]) => name).join(', ');
  return {
    parse(text) {
      const typed = cleanTyped(text).toLowerCase();
      const found = choices.find(([, ...all]) => all.some((one) => one.toLowerCase() === typed));
      return found ? found[0] : null;
    },
    expected: t('expected.oneOf', { names }),
  };
}

export const cell = {
  text: (maxLength: number): Cell<string> => ({
    parse: (text) =>
      text.length <= maxLength ? text.normalize('NFC').replace(UNPRINTABLE, ' ').trim() : null,
    expected: t('expected.text', { maxLength }),
  }),
  mobile: {
    // A number format may have added thousands separators or decimals.
    parse: (text) => parseMobile(text.replaceAll(',', '').replace(/(?<=^\d{9,})\.0+$/, '')),
    expected: t('expected.mobile'),
  } satisfies Cell<string>,
  citizenId: {
    parse: (text) => parseCitizenId(text.replaceAll(',', '').replace(/(?<=^\d{13})\.0+$/, '')),
    expected: t('expected.citizenId'),
  } satisfies Cell<string>,
  /** As `parseDate` gives it, so it may lack its day or month. */
  date: {
    parse: parseDay,
    isDate: true,
    expected: t('expected.date'),
  } satisfies Cell<string>,
  /** In hundredths, zero or more. */
  amount: {
    parse(text) {
      // A comma before one or two last digits cannot group thousands, so it is a decimal comma.
      // Any points before it then group thousands.
      const typed = ungrouped(text)
        .replace(/\.(?=\d{3}(?:\.\d{3})*,\d{1,2}\D*$)/g, '')
        .replace(/^([^.,]*\d),(\d{1,2})(?=\D*$)/, '$1.$2');
      // `99.-` is a round price, but `99-` is also how accounting programs write minus 99.
      if (/\d ?-$/.test(typed)) return null;
      return ZERO.test(typed) ? 0 : parseAmount(typed);
    },
    dash: 0,
    expected: t('expected.amount'),
  } satisfies Cell<number>,
  count: {
    parse(text) {
      const digits = /^(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})(?:[.,]0{1,2})?$/.exec(ungrouped(text))?.[1];
      return digits ? Number(digits.replaceAll(',', '')) : null;
    },
    expected: t('expected.count'),
  } satisfies Cell<number>,
  yesNo: oneOf([
    [true, 'yes', 'y', 'true', 't', '1', 'ใช่'],
    [false, 'no', 'n', 'false', 'f', '0', 'ไม่', 'ไม่ใช่'],
  ]),
  oneOf,
};
