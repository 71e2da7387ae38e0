import type { Queryable } from '@krapao/db';
import { probe, readEnv, type Env, type LineCaller, type OutsideService } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { createRemoteJWKSet, errors, jwtVerify } from 'jose';
import * as z from 'zod/mini';
import { members } from '../schema';

export const LINE_ISSUER = 'https://access.line.me';

const VARIABLES = {
  LIFF_ID: z.string().check(z.regex(/^\d+-\w+$/, 'must look like 1234567890-AbcdEfgh')),
  LINE_JWKS_URL: z._default(z.url(), 'https://api.line.me/oauth2/v2.1/certs'),
  LINE_MOCK_URL: z.optional(z.string()),
};

export interface LineLogin {
  config: { liffId: string; mockUrl?: string };
  authenticate(db: Queryable, idToken: string): Promise<LineCaller>;
}

/** Verifies LIFF's ID tokens against LINE's public keys. A profile from a browser proves nothing. */
export function lineLogin(env: Env): LineLogin {
  const { LIFF_ID, LINE_JWKS_URL, LINE_MOCK_URL } = readEnv(env, VARIABLES);
  const [channelId] = LIFF_ID.split('-');
  const lineKeys = createRemoteJWKSet(new URL(LINE_JWKS_URL), { timeoutDuration: 8000 });

  // Failing to fetch LINE's keys says nothing about the token.
  const keyFor = (...token: Parameters<typeof lineKeys>): ReturnType<typeof lineKeys> =>
    lineKeys(...token).catch((error: unknown) => {
      throw error instanceof errors.JWKSNoMatchingKey
        ? error
        : commonErrors.refusal('service_unavailable');
    });

  async function userIdOf(idToken: string, now: Date): Promise<string> {
    try {
      const { payload } = await jwtVerify(idToken, keyFor, {
        algorithms: ['ES256'],
        issuer: LINE_ISSUER,
        audience: channelId,
        requiredClaims: ['exp', 'sub'],
        currentDate: now,
      });
      return String(payload.sub);
    } catch (error) {
      if (commonErrors.is(error, 'service_unavailable')) throw error;
      throw commonErrors.refusal(
        error instanceof errors.JWTExpired ? 'id_token_expired' : 'id_token_invalid',
      );
    }
  }

  return {
    config: { liffId: LIFF_ID, mockUrl: LINE_MOCK_URL },
    async authenticate(db, idToken) {
      const lineUserId = await userIdOf(idToken, db.now());
      const [bound] = await db
        .select({ id: members.id })
        .from(members)
        .where(eq(members.lineUserId, lineUserId));
      return { kind: 'line', lineUserId, memberId: bound?.id ?? null };
    },
  };
}

export const lineLoginService: OutsideService = {
  name: 'line-login',
  variable: 'LIFF_ID',
  without: 'nobody can log in',
  connect(env) {
    const { LIFF_ID, LINE_JWKS_URL } = readEnv(env, VARIABLES);
    return async () => {
      const { keys } = await probe<{ keys?: { kty: string }[] }>(LINE_JWKS_URL);
      if (!keys?.some(({ kty }) => kty === 'EC')) throw new Error('It lists no key for ID tokens.');
      return `LINE’s keys are there, to check tokens of channel ${LIFF_ID.split('-')[0]}.`;
    };
  },
};
