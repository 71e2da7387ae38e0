import { cleanTyped } from '@krapao/thai';
import { parse, type Options } from 'csv-parse/sync';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SEARCHED = 50;

export const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

export interface Header {
  delimiter: string;
  /** Counted from 1. */
  row: number;
  names: string[];
  /** For each of its cells, the key of the column that it names. */
  keys: (string | undefined)[];
}

/** Case, spacing and punctuation do not tell headers apart. */
const plain = (name: string): string =>
  cleanTyped(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

export function keyFinder(
  columns: Record<string, { headers: readonly string[] }>,
): (name: string) => string | undefined {
  const keys = new Map(
    Object.entries(columns).flatMap(([key, { headers }]) =>
      [key, ...headers].map((name) => [plain(name), key] as const),
    ),
  );
  return (name) => keys.get(plain(name)) ?? keys.get(plain(name.replace(/[([].*[)\]]/, '')));
}

/** The row, and the separator, that name the most columns. Title rows may stand above it. */
export function findHeader(text: string, keyOf: (name: string) => string | undefined): Header {
  const known = ({ keys }: Header): number => new Set(keys.filter(Boolean)).size;
  let best: Header = { delimiter: ',', row: 0, names: [], keys: [] };
  for (const delimiter of DELIMITERS) {
    const options = { ...LENIENT, delimiter, to: ROWS_SEARCHED, skip_records_with_error: true };
    parse(text.slice(0, 200_000), options).forEach((names, index) => {
      const header = { delimiter, row: index + 1, names, keys: names.map(keyOf) };
      if (known(header) > known(best)) best = header;
    });
  }
  return best;
}
