import type { DateOrder, FileColumn, ImportProblem } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';
import { causes } from './causes';
import { cell, meansEmpty } from './cells';
import type { Column, Columns } from './columns';
import { DateColumn, toDayFirst } from './date-column';
import type { SheetRow } from './sheets/sheet';

const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;
const FORMULA_ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|#{3,})$/;
// Thai saved in a code page without it, UTF-8 that was opened as Windows-874 or Latin-1, or an
// accented letter of Latin-1 that reads as a Thai mark.
const GARBLED = /^\?{3,}[? ]*$|\uFFFD|\p{Cs}|(เธ.){3}|(à[¸¹].){2}|[a-zA-Z][\u0e47-\u0e4e]/u;

const TOTAL = /^((grand |sub-? ?)?totals?|(ยอด|ผล)?รวม(ทั้งสิ้น|ทั้งหมด)?) ?:?$/i;

type Values = { row: number } & Record<string, unknown>;

interface Taken {
  index: number;
  key: string;
  field: Column;
  column: FileColumn;
  dates?: DateColumn;
  /** Dates that wait for the column's order, with their rows. */
  waiting: [Values, string][];
}

function faultOf(text: string): Localized | undefined {
  if (ROUNDED.test(text)) return causes.rounded;
  if (FORMULA_ERROR.test(text)) return causes.formulaError;
  return GARBLED.test(text) ? causes.lostText : undefined;
}

/** Turns rows of text into rows of values, and names each bad cell. */
export class RowReader {
  private readonly rows: Values[] = [];
  private readonly problems: ImportProblem[] = [];
  private readonly taken: Taken[];

  constructor(columns: FileColumn[], fields: Columns) {
    this.taken = columns.flatMap((column, index) => {
      const key = column.takenFor ?? '';
      const field = fields[key];
      if (!field) return [];
      return { index, key, field, column, dates: field.isDate && new DateColumn(), waiting: [] };
    });
  }

  private readCell(values: Values, taken: Taken, text: string, order?: DateOrder): void {
    const { key, field, column } = taken;
    let cause = faultOf(text);
    if (meansEmpty(text)) {
      values[key] = !field.optional && text === '-' ? field.dash : undefined;
      if (!field.optional && values[key] === undefined) cause = causes.empty;
    } else if (!cause) {
      values[key] = field.parse(order ? toDayFirst(text, order) : text);
      const expected = order === 'month-first' ? causes.monthFirstDate : field.expected;
      if (values[key] === null) cause = causes.invalid(text.slice(0, 60), expected);
    }
    if (cause)
      this.problems.push({ row: values.row, column: column.header || column.letter, cause });
  }

  /** A label and sums, which could not be read as a row. A product may be called Total. */
  private isTotal(cells: string[]): boolean {
    const label = cells.findIndex(Boolean);
    const isSum = (text: string): boolean => meansEmpty(text) || cell.amount.parse(text) !== null;
    if (!TOTAL.test(cells[label] ?? '') || !cells.slice(label + 1).every(isSum)) return false;
    return this.taken.some(({ index, field }) => {
      const text = cells[index] ?? '';
      return !field.optional && (text === '' || field.parse(text) === null);
    });
  }

  private isSummary(cells: string[]): boolean {
    const label = cells.findIndex(Boolean);
    return this.taken.some(
      ({ index, field }) =>
        field.summaries?.test(cells[label] ?? '') && (index === label || !cells[index]),
    );
  }

  read({ row, cells }: SheetRow): void {
    if (this.isTotal(cells) || this.isSummary(cells)) return;
    const values: Values = { row };
    for (const taken of this.taken) {
      const text = cells[taken.index] ?? '';
      values[taken.key] = undefined;
      if (taken.dates?.see(row, text)) taken.waiting.push([values, text]);
      else this.readCell(values, taken, text);
    }
    this.rows.push(values);
  }

  /** Gives the rows that have no problem. */
  finish(isWorkbook: boolean, chosen?: DateOrder): { rows: Values[]; problems: ImportProblem[] } {
    const ofFile = this.taken.map(({ dates }) => dates?.order).find(Boolean);
    for (const taken of this.taken.filter(({ waiting }) => waiting.length > 0)) {
      const { column, dates, waiting } = taken;
      column.dates = chosen ?? dates?.order ?? ofFile ?? 'day-first';
      const cause = chosen ? undefined : dates?.conflict(isWorkbook);
      if (cause) this.problems.push({ column: column.header || column.letter, cause });
      for (const [values, text] of waiting) this.readCell(values, taken, text, column.dates);
    }
    const bad = new Set(this.problems.map(({ row }) => row));
    return { rows: this.rows.filter(({ row }) => !bad.has(row)), problems: this.problems };
  }
}
