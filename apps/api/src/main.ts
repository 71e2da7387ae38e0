#!/usr/bin/env node
import { FolderInUseError } from '@krapao/db';
import { ConfigError, type Env } from '@krapao/http';
import { audit } from './commands/audit';
import { createAdminCommand } from './commands/create-admin';
import { demo } from './commands/demo';
import { importCommand } from './commands/import';
import { serve } from './commands/serve';

const COMMANDS: Record<string, [run: (env: Env, args: string[]) => Promise<void>, help: string]> = {
  demo: [demo, 'Run everything on one loopback port, with demo data and the sandbox'],
  serve: [serve, 'Run a production replica'],
  audit: [audit, 'Check the ledger’s invariants, and exit with 1 on a breach'],
  'create-admin': [createAdminCommand, 'Add the console’s first admin: create-admin <username>'],
  import: [importCommand, 'Import from the old system: import members|history <file> [--dry-run]'],
};

const USAGE = [
  'Usage: krapao <command>\n',
  ...Object.entries(COMMANDS).map(([name, [, help]]) => `  ${name.padEnd(14)}${help}`),
  '\nSettings are environment variables: see docs/configuration.md.',
].join('\n');

/** A fault of the set-up needs one line. A fault of ours needs its stack. */
function explain(error: unknown): unknown {
  if (error instanceof ConfigError || error instanceof FolderInUseError) return error.message;
  const { code, port } = error as { code?: string; port?: number };
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Set PORT to another.`;
  if (code === 'ECONNREFUSED') return 'PostgreSQL does not answer at DATABASE_URL.';
  return error;
}

const [name = 'help', ...args] = process.argv.slice(2);
const run = Object.hasOwn(COMMANDS, name) ? COMMANDS[name]?.[0] : undefined;
if (run) {
  await run(process.env, args).catch((error: unknown) => {
    console.error(explain(error));
    process.exit(1);
  });
} else if (['help', '--help', '-h'].includes(name)) {
  console.log(USAGE);
} else {
  console.error(`There is no command "${name}".\n\n${USAGE}`);
  process.exitCode = 2;
}
