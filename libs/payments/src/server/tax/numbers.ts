import { type Extension, onlyRow, type Tx } from '@krapao/db';
import { numberedSeries } from '@krapao/http';
import { bangkokDay, BUDDHIST_ERA_OFFSET } from '@krapao/thai';

/** The Buddhist year in Bangkok, by which a series of tax documents starts afresh. */
const taxYearOf = (at: Date): number => Number(bangkokDay(at).slice(0, 4)) + BUDDHIST_ERA_OFFSET;

export const documentNumber = (series: string, serial: number): string =>
  `${series}-${String(serial).padStart(6, '0')}`;

/** The series that may have been used from `since` until `now`. */
function seriesBetween(prefixes: readonly string[], since: Date, now: Date): string[] {
  const first = taxYearOf(since);
  const years = Array.from({ length: taxYearOf(now) - first + 1 }, (_, step) => first + step);
  return years.flatMap((year) => prefixes.map((prefix) => `${prefix}${year}`));
}

export interface TaxNumbering {
  /** The next of its year's series. The counter stays locked until the commit, so none is skipped. */
  next(
    tx: Tx,
    prefix: string,
    at: Date,
  ): Promise<{ series: string; serial: number; number: string }>;
  /** For the module's `extensions`, so that no number is given twice after a restore. */
  extension: Extension;
}

/** Numbers documents from a library's own `table` of `series`, `last` and `lost`. */
export function taxNumbering(table: string, prefixes: readonly string[]): TaxNumbering {
  const NEXT = `insert into ${table} as old (series, last) values ($1, 1)
    on conflict (series) do update set last = old.last + 1 returning last`;
  const RESUME = `insert into ${table} as old (series, last, lost) values ($1, $2, $2)
    on conflict (series) do update set last = $2, lost = old.lost + $2 - old.last`;
  return {
    async next(tx, prefix, at) {
      const series = `${prefix}${taxYearOf(at)}`;
      const { last: serial } = onlyRow(await tx.query<{ last: number }>(NEXT, [series]));
      return { series, serial, number: documentNumber(series, serial) };
    },
    extension: numberedSeries.extend({
      async list(db, since) {
        const stored = await db.query<{ series: string; last: number }>(`table ${table}`);
        return seriesBetween(prefixes, since, db.now()).map((series) => ({
          series,
          last: stored.find((one) => one.series === series)?.last ?? 0,
        }));
      },
      resume: async (tx, series, last) => void (await tx.query(RESUME, [series, last])),
    }),
  };
}
