import type { Db, Queryable, Tx } from '@krapao/db';
import { isCommonPassword, type Keys } from '@krapao/keys';
import { and, eq, type SQL } from 'drizzle-orm';
import { memberErrors, passwordRules } from '../../contract';
import { acceptProof } from '../outflow/cooling-off';
import { secrets } from '../schema';
import { checkSecret, type Hashed, hashSecret, type Secret, setSecret } from './secret';

// Keyboards differ in how they compose the same letters.
const composed = (password: string): string => password.normalize('NFC');

const secretOf = (memberId: string, password: string): Secret => ({
  memberId,
  kind: 'password',
  value: composed(password),
});
const rowOf = (memberId: string): SQL | undefined =>
  and(eq(secrets.memberId, memberId), eq(secrets.kind, 'password'));

export async function requireStrongPassword(password: string): Promise<void> {
  if (Object.values(passwordRules(password)).includes(false))
    throw memberErrors.refusal('password_weak');
  if (await isCommonPassword(password)) throw memberErrors.refusal('password_common');
}

export async function hashPassword(keys: Keys, password: string): Promise<Hashed> {
  await requireStrongPassword(password);
  return hashSecret(keys, composed(password));
}

export function setPassword(tx: Tx, memberId: string, password: Hashed): Promise<void> {
  return setSecret(tx, memberId, 'password', password);
}

/** Like `verifyPin`, it runs outside any transaction. A right one is proof for a cooling-off. */
export async function verifyPassword(
  db: Db,
  keys: Keys,
  memberId: string,
  password: string,
): Promise<void> {
  const { result, ...details } = await checkSecret(db, keys, secretOf(memberId, password));
  if (result !== 'right') throw memberErrors.refusal(`password_${result}`, details);
  await db.transaction((tx) => acceptProof(tx, memberId, 'password'));
}

export async function hasPassword(db: Queryable, memberId: string): Promise<boolean> {
  return (await db.$count(secrets, rowOf(memberId))) > 0;
}

export async function clearPassword(tx: Tx, memberId: string): Promise<void> {
  await tx.delete(secrets).where(rowOf(memberId));
}
