import { createDecipheriv, createHmac, webcrypto } from 'node:crypto';
import { checkPayloadLimits, commonErrors, GVKEY_LIFETIME_SECONDS } from '@krapao/protocol';
import { errors, jwtVerify } from 'jose';

// The client knows our time only to the second, and from a reply that took a while to arrive.
const CLOCK_TOLERANCE_SECONDS = 5;

const HS256 = { name: 'HMAC', hash: 'SHA-256' };

/** Made once, since importing it costs as much as a check, and even a refused request needs one. */
export const gvkeyCheckerOf = (appKey: string): Promise<webcrypto.CryptoKey> =>
  webcrypto.subtle.importKey('raw', Buffer.from(appKey), HS256, false, ['verify']);

/** The per-call key inside a `gvkey` token. */
export async function readGvkey(
  token: string | undefined,
  checker: webcrypto.CryptoKey,
  now: Date,
): Promise<string> {
  try {
    const { payload } = await jwtVerify(token ?? '', checker, {
      algorithms: ['HS256'],
      requiredClaims: ['k', 'iat', 'exp'],
      maxTokenAge: GVKEY_LIFETIME_SECONDS,
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
      currentDate: now,
    });
    if (typeof payload.k === 'string') return payload.k;
  } catch (error) {
    const fromTheFuture =
      error instanceof errors.JWTClaimValidationFailed && error.reason === 'check_failed';
    if (error instanceof errors.JWTExpired || fromTheFuture) {
      throw commonErrors.refusal('gvkey_expired');
    }
  }
  throw commonErrors.refusal('gvkey_invalid');
}

export function openPayload(payload: unknown, appKey: string, callKey: string): unknown {
  if (typeof payload !== 'string') throw commonErrors.refusal('payload_invalid');
  let content: unknown;
  try {
    const bytes = Buffer.from(payload, 'base64');
    const key = createHmac('sha256', appKey).update(callKey).digest();
    const decipher = createDecipheriv('aes-256-cbc', key, bytes.subarray(0, 16));
    const plain = Buffer.concat([decipher.update(bytes.subarray(16)), decipher.final()]);
    content = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(plain));
  } catch {
    throw commonErrors.refusal('payload_invalid');
  }
  checkPayloadLimits(content);
  return content;
}
