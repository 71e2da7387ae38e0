import type { ImportProblem, ImportRemark } from '@krapao/csv';
import { formatBaht } from '@krapao/thai';
import { sumOf } from '../sum';
import { t } from '../texts';
import type { StatementRow } from './columns';

export interface StatementLine {
  row: number;
  day: string;
  amountSatang: number;
  /** Among the day's lines of that amount. */
  nth: number;
  text: string;
}

export interface Statement {
  /** Oldest first. */
  lines: StatementLine[];
  /** Unknown where the file has no balances. */
  openingSatang: number | undefined;
  /** Where a balance does not follow from the line before. */
  remarks: ImportRemark[];
}

function amountOf({ deposit, withdrawal, amount, direction }: StatementRow): number {
  if (deposit || withdrawal) return (deposit ?? 0) - Math.abs(withdrawal ?? 0);
  return direction ? direction * Math.abs(amount ?? 0) : (amount ?? 0);
}

function breaksIn(rows: readonly StatementRow[]): ImportRemark[] {
  let expected: number | undefined;
  return rows.flatMap((row) => {
    const due = expected === undefined ? undefined : expected + amountOf(row);
    expected = row.balance ?? due;
    if (due === undefined || expected === undefined || expected === due) return [];
    return {
      row: row.row,
      kind: 'kept' as const,
      text: t('import.balanceBreaks', { amount: formatBaht(Math.abs(expected - due)) }),
    };
  });
}

/** Some banks put the newest line first. Within one day, only the balances tell. */
function oldestFirst(rows: readonly StatementRow[]): readonly StatementRow[] {
  const first = rows[0]?.day ?? '';
  const last = rows.at(-1)?.day ?? '';
  const reversed = rows.toReversed();
  if (first === last) return breaksIn(reversed).length < breaksIn(rows).length ? reversed : rows;
  return first > last ? reversed : rows;
}

/** Rows that would be misread: a total that has a date, and a withdrawal that has no sign. */
export function doubtsIn(given: readonly StatementRow[]): ImportProblem[] {
  const isSigned = given.some(({ amount = 0, direction }) => direction ?? amount < 0);
  return oldestFirst(given).flatMap(
    ({ row, deposit, withdrawal, amount, balance }, index, rows) => {
      if (deposit && withdrawal && balance === undefined)
        return { row, cause: t('import.bothWays') };
      const before = rows[index - 1]?.balance;
      const isUnsigned = !isSigned && amount && before !== undefined && balance === before - amount;
      return isUnsigned ? { row, cause: t('import.unsigned') } : [];
    },
  );
}

/** A row with no amount, such as the balance brought forward, is no line. */
export function statementOf(given: readonly StatementRow[]): Statement {
  const rows = oldestFirst(given);
  const seen = new Map<string, number>();
  const lines = rows.flatMap((one) => {
    const { row, day, kind, description, reference, note } = one;
    const amountSatang = amountOf(one);
    if (amountSatang === 0) return [];
    const nth = (seen.get(`${day} ${amountSatang}`) ?? 0) + 1;
    seen.set(`${day} ${amountSatang}`, nth);
    return {
      row,
      day,
      amountSatang,
      nth,
      text: [kind, description, reference, note].filter(Boolean).join(' '),
    };
  });
  const known = rows.findIndex(({ balance }) => balance !== undefined);
  const balance = rows[known]?.balance;
  const openingSatang =
    balance === undefined ? undefined : balance - sumOf(rows.slice(0, known + 1), amountOf);
  return { lines, openingSatang, remarks: breaksIn(rows) };
}
