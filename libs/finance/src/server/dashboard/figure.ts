import type { Tx } from '@krapao/db';
import type { Page, StaffRole } from '@krapao/protocol';
import type { DayRange, FigureRow, FigureView } from '../../contract';
import { sumOf } from '../sum';

export interface Figure extends Pick<FigureView, 'key' | 'group' | 'label' | 'unit'> {
  isTotal?: true;
  /** It is left off the screen where it is nil in both periods. */
  hidesWhenNil?: true;
  roles: readonly StaffRole[];
  /** Its value in each span of days. */
  over(tx: Tx, spans: readonly DayRange[]): Promise<number[]>;
  rows(tx: Tx, range: DayRange, cursor: string | undefined): Promise<Page<FigureRow>>;
}

export const sumsOver = (
  spans: readonly DayRange[],
  days: readonly { day: string; value: number }[],
): number[] =>
  spans.map(({ from, to }) =>
    sumOf(days, ({ day, value }) => (day >= from && day <= to ? value : 0)),
  );

/** The range that holds them all. */
export const wholeOf = (spans: readonly DayRange[]): DayRange =>
  spans.reduce((a, b) => ({
    from: a.from < b.from ? a.from : b.from,
    to: a.to > b.to ? a.to : b.to,
  }));
