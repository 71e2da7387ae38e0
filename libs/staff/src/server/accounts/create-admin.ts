import type { Tx } from '@krapao/db';
import { randomText, type Keys } from '@krapao/keys';
import { newTotpKey, totpUri } from '../login/totp';
import { t } from '../texts';
import { countAdmins, lockRoster, tellEveryAdmin } from './admins';
import { createAccount } from './create-account';

// Without the characters that look alike.
const ALPHABET = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** For the command line. Gives null where two admins can log in already, unless `another` is set. */
export async function createAdmin(
  tx: Tx,
  keys: Keys,
  { another, ...person }: { username: string; name: string; another: boolean },
): Promise<{ password: string; totpUri: string } | null> {
  await lockRoster(tx);
  if (!another && (await countAdmins(tx)) >= 2) return null;
  await tellEveryAdmin(tx, {
    kind: 'staff.add',
    subject: `staff:${person.username}`,
    text: t('alerts.adminCreated', { username: person.username }),
  });
  const password = randomText(20, ALPHABET);
  const totpKey = newTotpKey();
  await createAccount(tx, keys, { ...person, roles: ['admin'], password, totpKey });
  return { password, totpUri: totpUri(totpKey, person.username) };
}
