import type { Tx } from '@krapao/db';
import { randomText, type Keys } from '@krapao/keys';
import { newTotpKey, totpUri } from '../login/totp';
import { hasAdmin, lockRoster } from './admins';
import { createAccount } from './create-account';

// Without the characters that look alike.
const ALPHABET = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** For the command line. Gives null where there is an admin already, unless `another` is set. */
export async function createAdmin(
  tx: Tx,
  keys: Keys,
  { another, ...person }: { username: string; name: string; another: boolean },
): Promise<{ password: string; totpUri: string } | null> {
  await lockRoster(tx);
  if (!another && (await hasAdmin(tx))) return null;
  const [password, totpKey] = [randomText(20, ALPHABET), newTotpKey()];
  await createAccount(tx, keys, null, { ...person, roles: ['admin'], password, totpKey });
  return { password, totpUri: totpUri(totpKey, person.username) };
}
