import { SKIP, type FileColumn, type ImportProblem, type ReadingChoices } from '@krapao/csv';
import { causes } from './causes';
import { meansEmpty } from './cells';
import { nameOf, type Columns } from './columns';
import type { Header } from './find-header';
import { letterOf, placeOf } from './sheets/sheet';

const SAMPLE_ROWS = 3;
const SHOWN_LENGTH = 60;

/** A file's columns, with what each is taken for and what it has held so far. */
export class Layout {
  readonly columns: FileColumn[] = [];
  private readonly withData = new Set<FileColumn>();
  private sampled = 0;

  constructor(
    private readonly header: Header,
    private readonly fields: Columns,
    private readonly chosen: NonNullable<ReadingChoices['columns']> = {},
  ) {
    // A column without a header may have been mapped too.
    const mapped = Object.keys(chosen).map((letter) => placeOf(`${letter}1`).column + 1);
    this.widenTo(Math.max(header.cells.length, ...mapped));
  }

  private widenTo(width: number): void {
    for (let index = this.columns.length; index < width; index++) {
      const letter = letterOf(index);
      const named = this.header.keys[index];
      // A field that was given to one column is no longer another's by its name.
      const isFree = !named || !Object.values(this.chosen).includes(named);
      this.columns.push({
        letter,
        header: (this.header.cells[index] ?? '').slice(0, SHOWN_LENGTH),
        takenFor: this.chosen[letter] ?? (isFree ? named : undefined),
        samples: Array<string>(this.sampled).fill(''),
      });
    }
  }

  see(cells: string[]): void {
    this.widenTo(cells.length);
    const isSample = this.sampled < SAMPLE_ROWS;
    this.columns.forEach((column, index) => {
      const text = cells[index] ?? '';
      const isFirstValue = !this.withData.has(column) && !meansEmpty(text);
      if (isSample || isFirstValue) column.samples.push(text.slice(0, SHOWN_LENGTH));
      if (isFirstValue) this.withData.add(column);
    });
    if (isSample) this.sampled++;
  }

  /** Without the blank columns that pad a spreadsheet. */
  shown(): FileColumn[] {
    return this.columns.filter((one) => one.header || one.takenFor || this.withData.has(one));
  }

  /** Why no row can be read. */
  headerProblems(): ImportProblem[] {
    const taken = this.columns.map(({ takenFor }) => takenFor);
    const fields = Object.entries(this.fields);
    const strangers = Object.values(this.chosen).filter(
      (key) => key !== SKIP && !Object.hasOwn(this.fields, key),
    );
    const missing = fields.filter(([key, { optional }]) => !optional && !taken.includes(key));
    const twice = fields.filter(([key]) => taken.indexOf(key) !== taken.lastIndexOf(key));
    // Mapping it by hand would lose its first row.
    const isData =
      !this.header.keys.some(Boolean) && this.header.cells.some((text) => /^\+?\d/.test(text));
    if (isData) return [{ cause: causes.noHeader }];
    return [
      ...strangers.map((key) => causes.noSuchField(key, Object.keys(this.fields))),
      ...(missing.length > 0 ? [causes.missingColumns(missing.map(([, one]) => nameOf(one)))] : []),
      ...twice.map(([, one]) => causes.twice(nameOf(one))),
    ].map((cause) => ({ cause }));
  }

  /** Data that would otherwise be dropped unseen. */
  unknownColumns(): ImportProblem[] {
    return this.columns
      .filter((column) => !column.takenFor && this.withData.has(column))
      .map((column) => ({ cause: causes.unknownColumn(column) }));
  }
}
