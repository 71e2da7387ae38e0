import type { DateOrder } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { causes } from './causes';

const IN_FIGURES = /^(\d{1,2})([ /.-]+)(\d{1,2})(?=[ /.-]+\d{4})/;
const YEAR_FIRST = /^\d{4}-(\d\d)-(\d\d)$/;
const MONTHS = 12;

/** Learns from a whole column whether its dates in figures give the day or the month first. */
export class DateColumn {
  /** The first row that can be read in only that order. */
  private readonly provedBy: Partial<Record<DateOrder, number>> = {};
  private hasDoubtful = false;
  private readonly yearFirst = { swappable: 0, certain: 0 };

  /** Gives whether the text must wait for the column's order. */
  see(row: number, text: string): boolean {
    const typed = cleanTyped(text);
    const [, month, day] = YEAR_FIRST.exec(typed) ?? [];
    if (day !== month) this.yearFirst[Number(day) > MONTHS ? 'certain' : 'swappable']++;

    const [, first, , second] = IN_FIGURES.exec(typed)?.map(Number) ?? [];
    if (first === undefined || second === undefined) return false;
    if (first > MONTHS && second <= MONTHS) this.provedBy['day-first'] ??= row;
    else if (second > MONTHS && first <= MONTHS) this.provedBy['month-first'] ??= row;
    else this.hasDoubtful = true;
    return true;
  }

  /** Where its own dates settle it. */
  get order(): DateOrder | undefined {
    if (this.provedBy['day-first']) return 'day-first';
    return this.provedBy['month-first'] ? 'month-first' : undefined;
  }

  /** Why no order can be trusted. */
  conflict(isWorkbook: boolean): Localized | undefined {
    const { 'day-first': dayRow, 'month-first': monthRow } = this.provedBy;
    if (dayRow && monthRow) return causes.bothOrders(dayRow, monthRow);
    // A spreadsheet that expects the other order swaps the dates that it can, and leaves the rest as text.
    const { swappable, certain } = this.yearFirst;
    const wasSwapped = isWorkbook && this.order && !this.hasDoubtful && swappable && !certain;
    return wasSwapped ? causes.halfConverted : undefined;
  }
}

export const toDayFirst = (text: string, order: DateOrder): string =>
  order === 'day-first' ? text : cleanTyped(text).replace(IN_FIGURES, '$3$2$1');
