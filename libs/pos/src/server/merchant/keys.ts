import { createHash } from 'node:crypto';
import type { Queryable, Tx } from '@krapao/db';
import { countAgainstLimit } from '@krapao/http';
import { randomToken } from '@krapao/keys';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import { MOST_KEYS } from '../../contract/integration';
import { apiKeys, type Store } from '../schema';
import { lockStore } from '../stores/rows';

const KEY_LIMIT = { name: 'merchant', max: 600, windowSeconds: 60 };

/** A key is 256 random bits, so a plain hash cannot be guessed back. */
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

export const liveKeysOf = (storeId: string): SQL | undefined =>
  and(eq(apiKeys.storeId, storeId), isNull(apiKeys.revokedAt));

export async function issueKey(tx: Tx, storeId: string, name: string): Promise<string> {
  if ((await tx.$count(apiKeys, liveKeysOf(storeId))) >= MOST_KEYS)
    throw posErrors.refusal('too_many_keys', { max: MOST_KEYS });
  const key = `kp_${randomToken()}`;
  await tx
    .insert(apiKeys)
    .values({ storeId, name, hash: hashOf(key), ending: key.slice(-4), createdAt: tx.now() });
  return key;
}

export interface Merchant {
  keyId: number;
  storeId: string;
}

export async function findMerchant(db: Queryable, key: string): Promise<Merchant | undefined> {
  const [merchant] = await db
    .select({ keyId: apiKeys.id, storeId: apiKeys.storeId })
    .from(apiKeys)
    .where(and(eq(apiKeys.hash, hashOf(key)), isNull(apiKeys.revokedAt)));
  return merchant;
}

export async function authenticateKey(db: Queryable, authorization = ''): Promise<Merchant> {
  const key = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  const merchant = key && (await findMerchant(db, key));
  if (!merchant) throw posErrors.refusal('key_invalid');
  await countAgainstLimit(db, `key:${merchant.keyId}`, KEY_LIMIT);
  return merchant;
}

/** Asks after the key again under the store's lock, which revoking it takes too. */
export async function lockMerchantStore(tx: Tx, { storeId, keyId }: Merchant): Promise<Store> {
  const store = await lockStore(tx, { storeId });
  if ((await tx.$count(apiKeys, and(liveKeysOf(storeId), eq(apiKeys.id, keyId)))) === 0)
    throw posErrors.refusal('key_invalid');
  return store;
}
