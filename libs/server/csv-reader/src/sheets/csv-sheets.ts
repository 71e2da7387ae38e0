import { setImmediate } from 'node:timers/promises';
import { MAX_ROW_BYTES } from '@krapao/csv';
import { parse, type Parser } from 'csv-parse';
import { causes } from '../causes';
import { Unreadable } from '../unreadable';
import { LAST_ROW, type Sheet, type SheetRow } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const SLICE_BYTES = 16_384;
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'cp874'];

/** The name by which `TextDecoder` knows the file's encoding. */
async function encodingOf(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length };
  const labels: Record<string, string | undefined> = {
    ascii: 'utf-8',
    'utf-8': 'utf-8',
    'UTF-8-SIG': 'utf-8',
    'UTF-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le',
    CP874: 'windows-874',
  };
  const label = labels[chardet.detect(bytes, options).encoding ?? ''];
  if (!label) throw new Unreadable(causes.encoding);
  return label;
}

/** A slice at a time, so that a large file does not hold up the server's other requests. */
async function* rowsOf(
  bytes: Uint8Array,
  encoding: string,
  delimiter: string,
): AsyncIterable<SheetRow[]> {
  const batch: SheetRow[] = [];
  let records = 0;
  const rowsSoFar = (): number => records + parser.info.empty_lines;
  const parser: Parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    on_record(cells): undefined {
      records++;
      batch.push({ row: rowsSoFar(), cells });
      // Otherwise it builds an error for each row that is not as wide as the first, which is slow.
      Object.assign(parser.info, { records: 0 });
    },
  });
  const ended = new Promise<unknown>((done) => parser.on('end', done).on('error', done).resume());
  const decoder = new TextDecoder(encoding);
  let sinceLastRow = 0;
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    const text = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
    const before = rowsSoFar();
    parser.write(text);
    await setImmediate();
    sinceLastRow = rowsSoFar() > before ? 0 : sinceLastRow + text.length;
    if (rowsSoFar() > LAST_ROW) throw new Unreadable(causes.tooManyRows);
    if (sinceLastRow > MAX_ROW_BYTES + SLICE_BYTES)
      throw new Unreadable(causes.longRow, rowsSoFar() + 1);
    yield batch.splice(0);
  }
  parser.end();
  const failure = await ended;
  yield batch;
  if (failure) throw new Unreadable(causes.openQuote, rowsSoFar() + 1);
}

/** The file as each separator would part it. Its header tells which is right. */
export async function csvSheets(bytes: Uint8Array): Promise<Sheet[]> {
  // Naming the encoding reads the whole file. UTF-16 takes two bytes a letter.
  const start = bytes.subarray(0, 4 * MAX_ROW_BYTES);
  if (start.length < bytes.length && !start.some((byte) => byte === 0x0a || byte === 0x0d))
    throw new Unreadable(causes.longRow, 1);
  const encoding = await encodingOf(bytes);
  return DELIMITERS.map((delimiter) => ({ rows: () => rowsOf(bytes, encoding, delimiter) }));
}
