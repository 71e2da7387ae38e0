import { CONSOLE_PAGE, cursorParts, toPage } from '@krapao/http';
import type { Tile } from '@krapao/staff/server';
import { localize } from '@krapao/texts';
import { and, desc, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { DayRange } from '../../contract';
import { addDays, startOf } from '../days';
import { type Figure, sumsOver, wholeOf } from './figure';

/** A figure that another library contributes. */
export function tileFigure({ table, where, at, value, id, title, linkTo, ...about }: Tile): Figure {
  const within = ({ from, to }: DayRange): SQL | undefined =>
    and(where, gte(at, startOf(from)), lt(at, startOf(addDays(to, 1))));
  const adds = value ?? sql`1`;
  const micros = sql`(extract(epoch from ${at}) * 1000000)::bigint`;
  return {
    ...about,
    async over(tx, spans) {
      const day = sql`(${at} at time zone 'Asia/Bangkok')::date`;
      const days = await tx
        .select({
          day: sql<string>`to_char(${day}, 'YYYY-MM-DD')`,
          value: sql`sum(${adds})`.mapWith(Number),
        })
        .from(table)
        .where(within(wholeOf(spans)))
        .groupBy(day);
      return sumsOver(spans, days);
    },
    async rows(tx, range, cursor) {
      const [last, lastId] = cursor ? cursorParts(cursor, /^([1-4]?\d{1,15}) ([\w-]{1,64})$/) : [];
      const lastAt = sql`timestamptz 'epoch' + ${`${last} microseconds`}::interval`;
      const found = await tx
        .select({
          id: sql<string>`${id}::text`,
          title: sql<string>`${title ?? sql`''`}`,
          micros: micros.mapWith(Number),
          value: sql`${adds}`.mapWith(Number),
        })
        .from(table)
        .where(
          and(
            within(range),
            cursor
              ? sql`${at} <= ${lastAt} and (${at}, ${id}::text) < (${lastAt}, ${lastId})`
              : undefined,
          ),
        )
        .orderBy(desc(at), sql`${id}::text desc`)
        .limit(CONSOLE_PAGE + 1);
      const { items, nextCursor } = toPage(found, CONSOLE_PAGE, (row) => `${row.micros} ${row.id}`);
      return {
        nextCursor,
        items: items.map((row) => ({
          ...row,
          at: new Date(row.micros / 1000).toISOString(),
          title: row.title ? localize(() => row.title) : about.label,
          reference: row.id,
          link: linkTo?.(row.id) ?? null,
        })),
      };
    },
  };
}
