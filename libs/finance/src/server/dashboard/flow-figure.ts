import { CONSOLE_PAGE, cursorParts, toPage } from '@krapao/http';
import { reasonText } from '@krapao/ledger';
import type { FigureRow } from '../../contract';
import type { Flow } from '../books/flows';
import { MOVES_BETWEEN, NO_END } from '../books/moves';
import { type Figure, sumsOver } from './figure';

interface Moved {
  id: number;
  at: Date | number;
  reason: string;
  reference: string;
  value: number;
}

export const ledgerRow = ({ id, at, reason, reference, value }: Moved): FigureRow => ({
  id: String(id),
  at: new Date(at).toISOString(),
  title: reasonText(reason),
  reference,
  link: `/ledger?search=${reference}`,
  value,
});

const kindOf = ({ asset, reason, fromName, fromOwned, toName, toOwned }: Flow): string =>
  [asset, reason, fromName, fromOwned, toName, toOwned].join(' ');

const KIND = `concat_ws(' ', asset, reason, from_name, from_owned::text, to_name, to_owned::text)`;
const ROWS = `
  select m.id, (extract(epoch from at) * 1000)::bigint as at, reason, amount, ${KIND} as kind,
         (select reference from ledger.journals_view where id = journal_id) as reference
    from (${MOVES_BETWEEN}) m
   where day between $3 and $4 and reason = any($5) and ${KIND} = any($6)
   order by m.id desc limit ${CONSOLE_PAGE + 1}`;

/** A figure that adds up `valueOf` the flows: a flow's amount, its opposite or nothing. */
export function flowFigure(
  about: Omit<Figure, 'over' | 'rows'>,
  flows: readonly Flow[],
  valueOf: (flow: Flow) => number,
): Figure {
  const own = flows.filter((flow) => flow.day && valueOf(flow) !== 0);
  return {
    ...about,
    over: async (_tx, spans) =>
      sumsOver(
        spans,
        own.map((flow) => ({ day: flow.day, value: valueOf(flow) })),
      ),
    async rows(tx, { from, to }, cursor) {
      const signs = new Map(own.map((flow) => [kindOf(flow), Math.sign(valueOf(flow))]));
      const [before = NO_END] = cursor ? cursorParts(cursor, /^(\d{1,15})$/) : [];
      const found = await tx.query<Omit<Moved, 'value'> & { amount: number; kind: string }>(ROWS, [
        own.reduce((least, flow) => Math.min(least, flow.firstEntryId), NO_END) - 1,
        Math.min(
          Number(before) - 1,
          own.reduce((most, flow) => Math.max(most, flow.lastEntryId), 0),
        ),
        from,
        to,
        [...new Set(own.map(({ reason }) => reason))],
        [...signs.keys()],
      ]);
      const rows = found.map((move) =>
        ledgerRow({ ...move, value: move.amount * (signs.get(move.kind) ?? 0) }),
      );
      return toPage(rows, CONSOLE_PAGE, ({ id }) => id);
    },
  };
}
