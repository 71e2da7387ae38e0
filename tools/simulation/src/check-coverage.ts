import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from './world';

const LIBS = join(import.meta.dirname, '../../../libs');
const SERVER_TEXTS = /(server|ledger.src).locales.en\.json$/;

const USED = `
  select reason from ledger.journals union select reason from ledger.entries
  union select reason from ledger.holds`;

/** A reason cannot be declared without its text, so the texts name those of a domain that nothing here imports. */
function declaredReasons(): Set<string> {
  const files = readdirSync(LIBS, { recursive: true, encoding: 'utf8' }).filter((path) =>
    SERVER_TEXTS.test(path),
  );
  return new Set(
    files.flatMap((path) => {
      const texts = JSON.parse(readFileSync(join(LIBS, path), 'utf8')) as {
        ledger?: { reasons?: object };
      };
      return Object.keys(texts.ledger?.reasons ?? {});
    }),
  );
}

/** A new way to move value fails the run until a story takes it. */
export async function checkCoverage({ database }: World): Promise<string[]> {
  const declared = declaredReasons();
  const used = (await database.query<{ reason: string }>(USED)).map(({ reason }) => reason);
  const missing = [...declared].filter((reason) => !used.includes(reason));
  // The members' opening money is the simulation's own.
  const unknown = used.filter((reason) => !declared.has(reason) && reason !== 'opening');
  if (missing.length === 0) console.log(`All ${declared.size} of the ledger’s reasons were used.`);
  return [
    ...missing.map((reason) => `No story used the ledger reason ${reason}.`),
    ...unknown.map((reason) => `The reason ${reason} was used, but its declaration was not found.`),
  ];
}
