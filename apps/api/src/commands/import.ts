import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import {
  MAX_IMPORT_BYTES,
  parseChoices,
  type FileColumn,
  type ImportProblem,
  type ReadingChoices,
} from '@krapao/csv';
import type { Env } from '@krapao/http';
import { prepareQueues } from '@krapao/jobs';
import { OLD_IMPORTS, runImport } from '@krapao/old-system/server';
import { oldPoints } from '@krapao/points/server';
import { claimDatabase } from '../claim-database';
import { platformOf, readConfig } from '../config';
import { createModules } from '../modules';
import { openDatabase } from '../open-database';
import { fail } from './fail';

const USAGE = `Usage: krapao import members|history <file.xlsx or .csv> [--dry-run]
  [--columns C:points,D:skip] [--dates day-first|month-first] [--sheet NAME]`;

const TEXT = { type: 'string' } as const;
const OPTIONS = {
  'dry-run': { type: 'boolean' },
  columns: TEXT,
  dates: TEXT,
  sheet: TEXT,
} as const;

interface Order {
  kind: (typeof OLD_IMPORTS)[number];
  path: string;
  dryRun: boolean;
  choices: ReadingChoices;
}

function parseOrder(args: string[]): Order | undefined {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [name, path, ...extra] = positionals;
    const kind = OLD_IMPORTS.find((one) => one === name);
    const choices = parseChoices(values);
    if (!kind || !path || !choices || extra.length > 0) return undefined;
    return { kind, path, choices, dryRun: values['dry-run'] ?? false };
  } catch {
    return undefined;
  }
}

function describeColumn({ letter, header, takenFor = '?', dates, samples }: FileColumn): string {
  const taken = dates ? `${takenFor}, ${dates}` : takenFor;
  return `Column ${letter} “${header}” → ${taken}: ${samples.join(' | ')}`;
}

function describe({ row, column, cause }: ImportProblem): string {
  const place = [row && `Row ${row}`, column].filter(Boolean).join(', ');
  return place ? `${place}: ${cause.en}` : cause.en;
}

/** Needs the server's own secrets, under which identity numbers are encrypted. */
export async function importCommand(env: Env, args: string[]): Promise<void> {
  const parsed = parseOrder(args);
  if (!parsed) return fail(USAGE, 2);
  const { kind, path, dryRun, choices } = parsed;
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) return fail(`There is no file at ${path}.`, 1);
  if (file.size > MAX_IMPORT_BYTES) return fail('A file can be at most 50 MB. Split it.', 1);

  // Left alone, V8 lets garbage grow to several times the rows that are held.
  setFlagsFromString('--heap-growing-percent=30');
  const config = readConfig(env);
  const platform = platformOf(config, env);
  const db = await openDatabase(config);
  try {
    const modules = createModules(platform);
    await claimDatabase(db, { keys: platform.keys, serverSecret: config.SERVER_SECRET, modules });
    await prepareQueues(
      db,
      modules.flatMap(({ workers = [] }) => workers),
    );
    const order = { db, bytes: await readFile(path), choices, dryRun, caller: null };
    const importer = { keys: platform.keys, oldPoints };
    const report = await runImport(importer, kind, order);
    const { added, changed, unchanged, problems, remarks = [], layout } = report;
    // A saved run prints no samples, which would put identity numbers in a deployment's log.
    if (dryRun) for (const column of layout?.columns ?? []) console.log(describeColumn(column));
    for (const { row, text } of remarks) console.log(`Row ${row}: ${text.en}`);
    if (problems.length > 0) {
      const inOrder = problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
      return fail([...inOrder.map(describe), 'Nothing was imported.'].join('\n'), 1);
    }
    const counts = `${added} new, ${changed} changed, ${unchanged} unchanged`;
    console.log(dryRun ? `Dry run: ${counts}. Nothing was saved.` : `Imported: ${counts}.`);
  } finally {
    await db.close();
  }
}
