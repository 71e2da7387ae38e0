import type { ImportReport } from '@krapao/csv';
import { readTable } from '@krapao/csv-reader';
import { onlyRow, type Tx } from '@krapao/db';
import type { ImportRequest } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { mapInSlices } from '@krapao/load';
import type { Localized } from '@krapao/protocol';
import { recordAudit, staffView } from '@krapao/staff/server';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { between, eq, lt, sum } from 'drizzle-orm';
import type { STATEMENT_IMPORT } from '../../contract/bank';
import type { DayRange } from '../../contract/fields';
import { writeUpTotals } from '../books/write-up';
import type { Context } from '../context';
import { sumOf } from '../sum';
import { t } from '../texts';
import { COLUMNS } from './columns';
import { proveFloat } from './float-proof';
import { lockBank, readCovered } from './items';
import { LINE_PURPOSE } from './match';
import { bankLines, statements } from './schema';
import { doubtsIn, type Statement, type StatementLine } from './statement-lines';
import { statementOf } from './statement-lines';

const ADD_LINES = `
  insert into finance.bank_lines (statement_id, day, amount_satang, nth, sealed_text)
  select $1, * from unnest($2::date[], $3::bigint[], $4::int[], $5::text[])`;

const keyOf = ({ day, amountSatang, nth }: Omit<StatementLine, 'row' | 'text'>): string =>
  `${day} ${amountSatang} ${nth}`;

function spanOf(lines: readonly StatementLine[]): DayRange {
  const days = lines.map(({ day }) => day).sort();
  return { from: days[0] ?? '', to: days.at(-1) ?? '' };
}

async function newLines(tx: Tx, lines: readonly StatementLine[]): Promise<StatementLine[]> {
  const { from, to } = spanOf(lines);
  const { day, amountSatang, nth } = bankLines;
  const known = new Set(
    (
      await tx
        .select({ day, amountSatang, nth })
        .from(bankLines)
        .where(between(day, from, to))
    ).map(keyOf),
  );
  return lines.filter((line) => !known.has(keyOf(line)));
}

/** Says where the file does not begin as the earlier statements end, since a day or a line is then missing. */
async function noteOn(tx: Tx, { lines, openingSatang }: Statement): Promise<Localized | undefined> {
  const covered = await readCovered(tx);
  const { from } = spanOf(lines);
  if (openingSatang === undefined) return covered ? undefined : t('import.noBalance');
  if (!covered || from <= covered.from) return undefined;
  const [before] = await tx
    .select({ satang: sum(bankLines.amountSatang).mapWith(Number) })
    .from(bankLines)
    .where(lt(bankLines.day, from));
  const ours = covered.openingSatang + (before?.satang ?? 0);
  return ours === openingSatang
    ? undefined
    : t('import.opensElsewhere', { theirs: formatBaht(openingSatang), ours: formatBaht(ours) });
}

/** Stores the `fresh` lines of a statement, matches them and proves the float. Gives its id. */
export async function saveStatement(
  tx: Tx,
  keys: Keys,
  statement: Statement,
  fresh: StatementLine[],
  importedBy: string,
): Promise<number> {
  const { from, to } = spanOf(statement.lines);
  const { id } = onlyRow(
    await tx
      .insert(statements)
      .values({
        firstDay: from,
        lastDay: to,
        openingSatang: statement.openingSatang ?? 0,
        lines: fresh.length,
        importedAt: tx.now(),
        importedBy,
      })
      .returning(),
  );
  const sealed = await mapInSlices(fresh, ({ text }) => keys.encrypt(LINE_PURPOSE, text));
  await tx.query(ADD_LINES, [
    id,
    fresh.map(({ day }) => day),
    fresh.map(({ amountSatang }) => amountSatang),
    fresh.map(({ nth }) => nth),
    sealed,
  ]);
  await proveFloat(tx, keys, from);
  return id;
}

export async function importStatement(
  context: Context,
  { db, caller, bytes, choices, dryRun }: ImportRequest<typeof STATEMENT_IMPORT>,
): Promise<ImportReport> {
  const { rows, problems, layout } = await readTable(bytes, COLUMNS, choices);
  const statement = statementOf(rows);
  const { lines, remarks } = statement;
  problems.push(...doubtsIn(rows));
  const today = bangkokDay(db.now());
  for (const { row, day } of lines)
    if (day > today) problems.push({ row, cause: t('import.future') });
  if (lines.length === 0 && problems.length === 0) problems.push({ cause: t('import.noAmounts') });
  if (problems.length > 0) return { added: 0, changed: 0, unchanged: 0, problems, layout };

  if (!dryRun) await writeUpTotals(db, context);
  return db.transaction(async (tx) => {
    await lockBank(tx);
    const fresh = await newLines(tx, lines);
    const note = await noteOn(tx, statement);
    const details = { added: fresh.length, changed: 0, unchanged: lines.length - fresh.length };
    if (!dryRun && fresh.length > 0) {
      const { name } = onlyRow(
        await tx.select().from(staffView).where(eq(staffView.id, caller.staffId)),
      );
      const id = await saveStatement(tx, context.keys, statement, fresh, name);
      const amountSatang = sumOf(fresh, (line) => line.amountSatang);
      await recordAudit(tx, caller, {
        action: 'finance.import-statement',
        subject: `statement:${id}`,
        details: { ...details, amountSatang },
      });
    }
    return { ...details, problems, remarks, layout, note };
  });
}
