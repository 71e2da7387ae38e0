/** Excel's last row. Blank rows do not count as an import's, but they cannot go on for ever. */
export const LAST_ROW = 1_048_576;

export interface SheetRow {
  /** As a spreadsheet shows it. */
  row: number;
  cells: string[];
}

/** One way to read a file: a workbook's sheet, or a CSV file with one separator. */
export interface Sheet {
  /** Only a workbook's has one. */
  name?: string;
  /** Reads from the top each time, in batches, and only as far as it is asked to. */
  rows(): AsyncIterable<SheetRow[]>;
}

const LETTERS = 26;

/** 0 is `A`, and 26 is `AA`. */
export function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % LETTERS));
  return index < LETTERS ? last : letterOf(Math.floor(index / LETTERS) - 1) + last;
}

/** `B7` is column 1 of row 7. */
export function placeOf(reference: string): { column: number; row: number } {
  const [, letters = '', row = ''] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  const number = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - 64, 0);
  return { column: number - 1, row: Number(row) };
}
