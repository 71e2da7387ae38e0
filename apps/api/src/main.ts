#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { databaseErrorOf, FolderInUseError } from '@krapao/db';
import { ConfigError, type Env } from '@krapao/http';
import { builtApp } from './built-app';
import { audit } from './commands/audit';
import { createAdminCommand } from './commands/create-admin';
import { demo } from './commands/demo';
import { doctor } from './commands/doctor';
import { fail } from './commands/fail';
import { hold } from './commands/hold';
import { importCommand } from './commands/import';
import { migrateCommand } from './commands/migrate';
import { rotateKeys } from './commands/rotate-keys';
import { serve } from './commands/serve';

const COMMANDS: Record<string, [run: (env: Env, args: string[]) => Promise<void>, help: string]> = {
  demo: [demo, 'Run everything on one loopback port, with demo data and the sandbox'],
  serve: [serve, 'Run a production replica'],
  migrate: [migrateCommand, 'Make or upgrade the tables, as their owner: migrate [--rehearsal]'],
  hold: [hold, 'After a restore, hold members, payouts and invoices until finance releases them'],
  doctor: [doctor, 'Check the settings and each connection, and exit with 1 on a failure'],
  audit: [audit, 'Check the ledger’s invariants, and exit with 1 on a breach'],
  'create-admin': [createAdminCommand, 'Add the console’s first admin: create-admin <username>'],
  import: [importCommand, 'Import from the old system: import members|history <file> [--dry-run]'],
  'rotate-keys': [
    rotateKeys,
    'Encrypt every stored value again, under the first of ENCRYPTION_KEYS',
  ],
};

const WITHOUT_ARGUMENTS = ['demo', 'serve', 'hold', 'audit', 'rotate-keys'];

const USAGE = [
  'Usage: krapao <command>\n',
  ...Object.entries(COMMANDS).map(([name, [, help]]) => `  ${name.padEnd(14)}${help}`),
  '\nSettings are environment variables: see docs/configuration.md.',
].join('\n');

/** A fault of the set-up needs one line. A fault of ours needs its stack. */
function explain(error: unknown): unknown {
  if (error instanceof ConfigError || error instanceof FolderInUseError) return error.message;
  const { code, port } = error as { code?: string; port?: number };
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Set PORT, or METRICS_PORT, to another.`;
  if (['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(code ?? ''))
    return 'PostgreSQL does not answer at DATABASE_URL.';
  const state = databaseErrorOf(error)?.code ?? '';
  if (/^(28|3D)/.test(state))
    return 'PostgreSQL refuses the user, password or name in DATABASE_URL.';
  if (state === '42501') {
    const advice = name === 'serve' ? ' After an upgrade, run krapao migrate first.' : '';
    return `The user in DATABASE_URL lacks a right: ${databaseErrorOf(error)?.message}.${advice}`;
  }
  if (state === '55P03')
    return 'A migration could not lock its table, and changed nothing. Try again.';
  return error;
}

const [name = 'help', ...args] = process.argv.slice(2);
const run = Object.hasOwn(COMMANDS, name) ? COMMANDS[name]?.[0] : undefined;
const isPlain = WITHOUT_ARGUMENTS.includes(name);
if (['help', '--help', '-h'].includes(name) || (isPlain && args.includes('--help'))) {
  console.log(USAGE);
} else if (isPlain && args.length > 0) {
  // Ignoring `--database …` or `--port …` would act on another one than was meant.
  fail(`krapao ${name} takes no arguments.\n\n${USAGE}`, 2);
} else if (run) {
  await run(process.env, args).catch((error: unknown) => {
    console.error(explain(error));
    process.exit(1);
  });
} else if (['version', '--version', '-v'].includes(name)) {
  const manifest = readFileSync(builtApp('..', 'package.json'), 'utf8');
  console.log((JSON.parse(manifest) as { version: string }).version);
} else {
  fail(`There is no command "${name}".\n\n${USAGE}`, 2);
}
