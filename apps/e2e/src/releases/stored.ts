import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findPostgres } from '@krapao/testing';
import { WORKSPACE } from '@krapao/journey';

export type Engine = 'pglite' | 'postgres';

/** What was seen when a release's data was recorded. */
export interface Recording {
  seen: Record<string, unknown>;
  transactionId: string;
  storage: Record<string, string>;
}

export const RELEASES = join(WORKSPACE, 'apps/e2e/releases');

/** The archive is the data folder, with a dump where the database was PostgreSQL. */
export function pathsOf(format: string, engine: Engine): { archive: string; recording: string } {
  const stem = join(RELEASES, format, engine);
  return { archive: `${stem}.tar.xz`, recording: `${stem}.json` };
}

export function runPostgres(program: 'pg_dump' | 'psql', url: string, ...args: string[]): void {
  execFileSync(join(findPostgres() ?? '', program), [`--dbname=${url}`, ...args]);
}
