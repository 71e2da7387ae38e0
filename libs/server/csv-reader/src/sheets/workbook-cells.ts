import { DAY_MS } from '@krapao/thai';
import { getFormatFromId, isDateFormat, isPercentFormat } from 'numfmt';
import { causes } from '../causes';
import { Unreadable } from '../unreadable';
import type { Parts, XmlHandlers } from './workbook-parts';

const MAX_SHARED_TEXTS = 3_000_000;
const MAX_SHARED_LENGTH = 50 * 2 ** 20;
const MAX_STYLES = 65_536;
// A spreadsheet keeps no more of a number.
const DIGITS = 15;
const LAST_SERIAL_DAY = 2_958_465;
/** Thai Excel's own date formats, such as `ว/ด/ปปปป`, which a file names only by number. */
const THAI_DATE_FORMATS = [71, 72, 73, 74, 77, 81];

/** Writes a number cell as text that can be read in only one way. */
export type NumberStyle = (value: number) => string;

export const plainNumber: NumberStyle = (value) =>
  Math.abs(value) < 10 ** DIGITS
    ? String(Number(value.toPrecision(DIGITS)))
    : value.toExponential().toUpperCase();

function styleOf(format: string, dayZero: number): NumberStyle {
  // A code such as 00123, which is stored without its zeros.
  if (/^0+$/.test(format)) return (value) => plainNumber(value).padStart(format.length, '0');
  if (isPercentFormat(format)) return (value) => `${plainNumber(value * 100)}%`;
  if (!isDateFormat(format)) return plainNumber;
  return (value) =>
    value >= 1 && value <= LAST_SERIAL_DAY
      ? new Date(dayZero + Math.round(value * DAY_MS)).toISOString().slice(0, 10)
      : plainNumber(value);
}

/** By the number that a cell gives as its style. */
export async function readStyles(
  parts: Parts,
  name: string,
  countsFrom1904: boolean,
): Promise<NumberStyle[]> {
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const formats = new Map(THAI_DATE_FORMATS.map((id) => [id, 'd/m/yyyy']));
  const ids: number[] = [];
  let within = '';
  await parts.read(name, {
    open(tag, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) within = tag;
      if (within === 'numFmts' && tag === 'numFmt')
        formats.set(Number(numFmtId), formatCode.slice(0, 255));
      if (within === 'cellXfs' && tag === 'xf') ids.push(Number(numFmtId ?? 0));
      if (ids.length + formats.size > MAX_STYLES) throw new Unreadable(causes.largeWorkbook);
    },
  });
  const styles = new Map(
    [...new Set(ids)].map((id) => [id, styleOf(formats.get(id) ?? getFormatFromId(id), dayZero)]),
  );
  return ids.map((id) => styles.get(id) ?? plainNumber);
}

/** Gathers a cell's value or a shared text, which may come in runs and with a reading guide. */
export function textGatherer(): Required<XmlHandlers> & { take(): string } {
  let gathered = '';
  let isValue = false;
  let isGuide = false;
  const mark = (tag: string, isOpen: boolean): void => {
    if (tag === 't' || tag === 'v') isValue = isOpen;
    else if (tag === 'rPh') isGuide = isOpen;
  };
  return {
    open: (tag) => mark(tag, true),
    close: (tag) => mark(tag, false),
    text(text) {
      if (isValue && !isGuide) gathered += text;
      if (gathered.length > 2 ** 20) throw new Unreadable(causes.longRow);
    },
    take() {
      const text = gathered;
      gathered = '';
      // XML cannot hold a control character, so Excel writes `_x000D_`.
      return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      );
    },
  };
}

export async function readSharedTexts(parts: Parts, name: string): Promise<string[]> {
  const texts: string[] = [];
  const gatherer = textGatherer();
  let length = 0;
  await parts.read(name, {
    ...gatherer,
    close(tag) {
      gatherer.close(tag);
      if (tag !== 'si') return;
      const text = gatherer.take();
      length += text.length;
      if (texts.push(text) > MAX_SHARED_TEXTS || length > MAX_SHARED_LENGTH)
        throw new Unreadable(causes.largeWorkbook);
    },
  });
  return texts;
}
