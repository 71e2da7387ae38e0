import { GVKEY_LIFETIME_SECONDS } from '@krapao/protocol';
import Base64url from 'crypto-js/enc-base64url';
import Utf8 from 'crypto-js/enc-utf8';
import HmacSHA256 from 'crypto-js/hmac-sha256';
import { encrypt, randomKey } from './cipher';

const part = (json: object): string => Base64url.stringify(Utf8.parse(JSON.stringify(json)));

/** Encrypts an input under a new key, and wraps that key in the 60-second `gvkey` token. */
export function seal(
  input: unknown,
  appKey: string,
  now: Date,
): { gvkey: string; payload: string } {
  const k = randomKey();
  const iat = Math.floor(now.getTime() / 1000);
  const claims = `${part({ alg: 'HS256', typ: 'JWT' })}.${part({ k, iat, exp: iat + GVKEY_LIFETIME_SECONDS })}`;
  return {
    gvkey: `${claims}.${Base64url.stringify(HmacSHA256(claims, appKey))}`,
    payload: encrypt(JSON.stringify(input), HmacSHA256(k, appKey)),
  };
}
