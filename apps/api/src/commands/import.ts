import { readFile, stat } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { MAX_IMPORT_BYTES, type ImportProblem } from '@krapao/csv';
import type { Env } from '@krapao/http';
import { prepareQueues } from '@krapao/jobs';
import { OLD_IMPORTS, runImport } from '@krapao/old-system/server';
import { oldPoints } from '@krapao/points/server';
import { claimDatabase } from '../claim-database';
import { platformOf, readConfig } from '../config';
import { createModules } from '../modules';
import { openDatabase } from '../open-database';
import { fail } from './fail';

const USAGE = 'Usage: krapao import members|history <file.csv> [--dry-run]';

function describe({ row, column, cause }: ImportProblem): string {
  const place = [row && `Row ${row}`, column].filter(Boolean).join(', ');
  return place ? `${place}: ${cause.en}` : cause.en;
}

/** Needs the server's own secrets, under which identity numbers are encrypted. */
export async function importCommand(env: Env, args: string[]): Promise<void> {
  const [name, path, ...extra] = args.filter((arg) => arg !== '--dry-run');
  const kind = OLD_IMPORTS.find((one) => one === name);
  if (!kind || !path || extra.length > 0) return fail(USAGE, 2);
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
    await claimDatabase(db, { keys: platform.keys, modules });
    await prepareQueues(
      db,
      modules.flatMap(({ workers = [] }) => workers),
    );
    const dryRun = args.includes('--dry-run');
    const order = { db, bytes: await readFile(path), dryRun, caller: null };
    const importer = { keys: platform.keys, oldPoints };
    const { added, changed, unchanged, problems } = await runImport(importer, kind, order);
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
