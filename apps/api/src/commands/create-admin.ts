import { parseArgs } from 'node:util';
import type { Env } from '@krapao/http';
import { parseUsername } from '@krapao/staff/contract';
import { createAdmin } from '@krapao/staff/server';
import { Refusal } from '@krapao/protocol';
import { claimDatabase } from '../claim-database';
import { keysOf, readConfig } from '../config';
import { openDatabase } from '../open-database';
import { unconnectedModules } from '../unconnected-modules';
import { fail } from './fail';

const USAGE = `Usage: krapao create-admin <username> [--name "Full name"] [--another]

A username is an email address, or at least 3 English letters or digits with no spaces.`;

function readArgs(args: string[]): Parameters<typeof createAdmin>[2] | null {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { name: { type: 'string' }, another: { type: 'boolean', default: false } },
    });
    const username = positionals.length === 1 && parseUsername(positionals[0] ?? '');
    if (!username) return null;
    return { username, name: values.name?.trim() || username, another: values.another };
  } catch {
    return null;
  }
}

/** Needs the server's own secrets, under which the password is hashed and the TOTP key encrypted. */
export async function createAdminCommand(env: Env, args: string[]): Promise<void> {
  const person = readArgs(args);
  if (!person) return fail(USAGE, 2);
  const config = readConfig(env);
  const keys = keysOf(config);
  const db = await openDatabase(config);
  try {
    // So that it also works before the server's first start.
    await claimDatabase(db, {
      keys,
      serverSecret: config.SERVER_SECRET,
      modules: unconnectedModules(),
    });
    const login = await db.transaction((tx) => createAdmin(tx, keys, person));
    if (!login) {
      return fail(
        'There are two admins already, who can add staff in the console. If one cannot log in, add --another.',
        1,
      );
    }
    console.log(
      [
        `Log in at ${config.PUBLIC_URL}/console/. These are shown only once.\n`,
        `Username:      ${person.username}`,
        `Password:      ${login.password}`,
        `Authenticator: ${login.totpUri}`,
      ].join('\n'),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fail(`${error.message}.`, 1);
  } finally {
    await db.close();
  }
}
