import { execFile, execFileSync } from 'node:child_process';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port';
import { findPostgres } from './programs';

export interface TestPostgres {
  url: string;
  /** Ends it without a checkpoint, as a crash would, and starts it again. */
  crash(): Promise<void>;
  stop(): Promise<void>;
}

export function hasPostgres(): boolean {
  return findPostgres() !== undefined;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return { uid: id('-u'), gid: id('-g') };
}

/**
 * A throwaway cluster on loopback. PGlite has one connection, so races need this. Only a `durable`
 * one waits for the disk.
 */
export async function startPostgres({
  durable = false,
  countsStatements = false,
} = {}): Promise<TestPostgres> {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN.');
  const directory = await mkdtemp(join(tmpdir(), 'krapao-pg-'));
  const user = unprivilegedUser();
  if (user) await chown(directory, user.uid, user.gid);
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ['-D', 'data', ...args], {
      cwd: directory,
      ...user,
    });

  const port = await freePort();
  const disk = `-c fsync=${durable ? 'on' : 'off'} -c synchronous_commit=on`;
  const counting = countsStatements
    ? '-c shared_preload_libraries=pg_stat_statements -c pg_stat_statements.track_planning=on'
    : '';
  const options = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c max_connections=500 ${disk} ${counting}`;
  const start = (): Promise<unknown> => run('pg_ctl', '-o', options, '-l', 'log', '-w', 'start');
  const halt = (): Promise<unknown> => run('pg_ctl', '-m', 'immediate', '-w', 'stop');
  await run('initdb', '-U', 'krapao', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://krapao@127.0.0.1:${port}/postgres`,
    async crash() {
      await halt();
      await start();
    },
    async stop() {
      await halt();
      await rm(directory, { recursive: true, force: true });
    },
  };
}
