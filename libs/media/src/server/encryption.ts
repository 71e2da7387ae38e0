import { randomBytes, webcrypto } from 'node:crypto';
import type { Db } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { eq, notLike } from 'drizzle-orm';
import { files } from './schema';

const PURPOSE = 'media-file-key';
const IV_BYTES = 12;
const REWRAPS_A_RUN = 5000;

// Web Crypto, because it works off the request thread.
const { subtle } = webcrypto;

export const newWrappedKey = (keys: Keys): string =>
  keys.encrypt(PURPOSE, randomBytes(32).toString('base64'));

function unwrap(keys: Keys, wrappedKey: string): Promise<webcrypto.CryptoKey> {
  const key = Buffer.from(keys.decrypt(PURPOSE, wrappedKey), 'base64');
  return subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

export async function encrypt(keys: Keys, wrappedKey: string, content: Buffer): Promise<Buffer> {
  const [key, iv] = [await unwrap(keys, wrappedKey), randomBytes(IV_BYTES)];
  return Buffer.concat([
    iv,
    Buffer.from(await subtle.encrypt({ name: 'AES-GCM', iv }, key, content)),
  ]);
}

export async function decrypt(keys: Keys, wrappedKey: string, sealed: Buffer): Promise<Buffer> {
  const [key, iv] = [await unwrap(keys, wrappedKey), sealed.subarray(0, IV_BYTES)];
  return Buffer.from(await subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed.subarray(IV_BYTES)));
}

/** Moves files to the first of `ENCRYPTION_KEYS`, without touching the store. */
export async function rewrapKeys(db: Db, keys: Keys): Promise<void> {
  const [currentKeyId] = newWrappedKey(keys).split('.');
  const behind = await db
    .select({ id: files.id, wrappedKey: files.wrappedKey })
    .from(files)
    .where(notLike(files.wrappedKey, `${currentKeyId}.%`))
    .limit(REWRAPS_A_RUN);
  for (const { id, wrappedKey: old } of behind) {
    const wrappedKey = old && keys.encrypt(PURPOSE, keys.decrypt(PURPOSE, old));
    await db.update(files).set({ wrappedKey }).where(eq(files.id, id));
  }
}
