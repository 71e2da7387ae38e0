import { createECDH, createHash } from 'node:crypto';
import { importJWK, SignJWT } from 'jose';
import { LINE_ISSUER } from '../line/login';

const CHANNEL_ID = '1650000000';
export const SANDBOX_LIFF_ID = `${CHANNEL_ID}-Sandbox0`;

// The same key on every start, so that tokens outlast a restart. Only the demo trusts it.
const pair = createECDH('prime256v1');
pair.setPrivateKey(createHash('sha256').update('krapao sandbox LINE key').digest());
const point = pair.getPublicKey();

export const PUBLIC_KEY = {
  kty: 'EC',
  crv: 'P-256',
  alg: 'ES256',
  use: 'sig',
  kid: 'sandbox',
  x: point.subarray(1, 33).toString('base64url'),
  y: point.subarray(33).toString('base64url'),
};

/** An ID token as LIFF issues it: ES256, good for one hour. */
export async function issueIdToken(
  userId: string,
  now: Date,
  claims: object = {},
): Promise<string> {
  const iat = Math.floor(now.getTime() / 1000);
  const key = await importJWK({ ...PUBLIC_KEY, d: pair.getPrivateKey().toString('base64url') });
  const standard = {
    iss: LINE_ISSUER,
    aud: CHANNEL_ID,
    sub: userId,
    name: userId,
    amr: ['linesso'],
  };
  return new SignJWT({ ...standard, iat, exp: iat + 3600, ...claims })
    .setProtectedHeader({ typ: 'JWT', alg: 'ES256', kid: PUBLIC_KEY.kid })
    .sign(key);
}
