import type { Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import { hasRole } from '@krapao/staff/contract';
import { tilesOf } from '@krapao/staff/server';
import type { DayRange, FigureView } from '../../contract';
import { getDashboard, listFigureRows } from '../../contract/dashboard';
import { readFlows } from '../books/flows';
import type { Context } from '../context';
import { addDays, daysBetween, requireForwards } from '../days';
import { activeMembers } from './active-members';
import { creditFigures } from './credit-uses';
import { type Figure, wholeOf } from './figure';
import { ledgerFigures } from './ledger-figures';
import { tileFigure } from './tile-figure';

const MOST_BARS = 31;

/** Spans of equal length that end with the range. The first may be shorter. */
function barsOf({ from, to }: DayRange): DayRange[] {
  const days = daysBetween(from, to) + 1;
  const step = Math.ceil(days / MOST_BARS);
  return Array.from({ length: Math.ceil(days / step) }, (_, back) => ({
    from: addDays(to, 1 - Math.min(days, (back + 1) * step)),
    to: addDays(to, -back * step),
  })).reverse();
}

async function figuresFor(
  tx: Tx,
  context: Context,
  caller: StaffCaller,
  range: DayRange,
): Promise<Figure[]> {
  const all = [
    ...creditFigures,
    ...tilesOf(tx).map(tileFigure),
    activeMembers,
    ...ledgerFigures(context, await readFlows(tx, range)),
  ];
  return all.filter(({ roles }) => hasRole(caller.roles, roles));
}

export function dashboardCalls(context: Context): Handler[] {
  return [
    handle(getDashboard, ({ db, caller, input: range }) =>
      db.transaction(async (tx) => {
        requireForwards(range);
        const previous = {
          from: addDays(range.from, -daysBetween(range.from, range.to) - 1),
          to: addDays(range.from, -1),
        };
        const bars = barsOf(range);
        const spans = [range, previous, ...bars, ...barsOf(previous)];
        const figures: FigureView[] = [];
        for (const figure of await figuresFor(tx, context, caller, wholeOf(spans))) {
          const [value = 0, before = 0, ...series] = await figure.over(tx, spans);
          if (figure.hidesWhenNil && value === 0 && before === 0) continue;
          const { key, group, label, unit, isTotal = false } = figure;
          figures.push({
            key,
            group,
            label,
            unit,
            isTotal,
            value,
            previous: before,
            series: series.slice(0, bars.length),
            previousSeries: series.slice(bars.length),
          });
        }
        return { previous, bars, figures };
      }),
    ),

    handle(listFigureRows, ({ db, caller, input: { key, cursor, ...range } }) =>
      db.transaction(async (tx) => {
        requireForwards(range);
        const figure = (await figuresFor(tx, context, caller, range)).find(
          (one) => one.key === key,
        );
        // A reason that moved nothing in the range has no figure.
        return figure?.rows(tx, range, cursor) ?? { items: [], nextCursor: null };
      }),
    ),
  ];
}
