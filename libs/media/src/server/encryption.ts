import { randomBytes, webcrypto } from 'node:crypto';
import type { Keys } from '@krapao/keys';

export const FILE_KEY_PURPOSE = 'media-file-key';
const IV_BYTES = 12;

// Web Crypto, because it works off the request thread.
const { subtle } = webcrypto;

export const newWrappedKey = (keys: Keys): string =>
  keys.encrypt(FILE_KEY_PURPOSE, randomBytes(32).toString('base64'));

function unwrap(keys: Keys, wrappedKey: string): Promise<webcrypto.CryptoKey> {
  const key = Buffer.from(keys.decrypt(FILE_KEY_PURPOSE, wrappedKey), 'base64');
  return subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

export async function encrypt(keys: Keys, wrappedKey: string, content: Buffer): Promise<Buffer> {
  const key = await unwrap(keys, wrappedKey);
  const iv = randomBytes(IV_BYTES);
  return Buffer.concat([
    iv,
    Buffer.from(await subtle.encrypt({ name: 'AES-GCM', iv }, key, content)),
  ]);
}

export async function decrypt(keys: Keys, wrappedKey: string, sealed: Buffer): Promise<Buffer> {
  const key = await unwrap(keys, wrappedKey);
  const iv = sealed.subarray(0, IV_BYTES);
  return Buffer.from(await subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed.subarray(IV_BYTES)));
}
