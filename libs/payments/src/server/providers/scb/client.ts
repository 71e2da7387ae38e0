import { randomUUID } from 'node:crypto';
import { readEnv, verdictOf, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { expectShape, ProviderError, ReferenceTaken } from '../gateway';
import { fetchJson } from '../transport';
import { readScbCertificate, type ScbCertificate } from './certificate';
import { ABSENT, DUPLICATE, REPLY_CODES, TOKEN_EXPIRED } from './codes';

const CONFIG = {
  SCB_API_KEY: z.string(),
  SCB_API_SECRET: z.string(),
  SCB_URL: z.url(),
  SCB_BILLER_ID: z.string().check(z.regex(/^\d{15}$/, 'must be 15 digits')),
  SCB_REF3_PREFIX: z.string().check(z.regex(/^[A-Z0-9]{1,8}$/, 'must be up to 8 of A-Z and 0-9')),
  SCB_WECHAT_COMPANY_ID: z.optional(z.string()),
  SCB_WECHAT_TERMINAL_ID: z.optional(z.string()),
};

const reply = z.object({
  status: z.object({ code: z.coerce.string() }),
  data: z.optional(z.unknown()),
});

export interface Scb {
  config: z.output<z.ZodMiniObject<typeof CONFIG>>;
  certificate?: ScbCertificate;
  /** Gives an access token. `send` gets its own. */
  logIn(): Promise<string>;
  /** A POST if there is a body. Gives the reply's `data`, or undefined where SCB has no such thing. */
  send(path: string, body?: object, headers?: Record<string, string>): Promise<unknown>;
}

/** SCB's Open API. Undefined without a key. */
export function scbClient(env: Env): Scb | undefined {
  if (!env.SCB_API_KEY) return undefined;
  const config = readEnv(env, CONFIG);
  const certificate = readScbCertificate(env);
  let accessToken: string | undefined;

  async function exchange(
    path: string,
    body?: object,
    headers?: object,
  ): Promise<z.output<typeof reply>> {
    const answer = await fetchJson(config.SCB_URL.replace(/\/+$/, '') + path, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      certificate,
      headers: {
        'content-type': 'application/json',
        'accept-language': 'EN',
        resourceOwnerId: config.SCB_API_KEY,
        requestUId: randomUUID(),
        ...headers,
      },
    });
    return expectShape(reply, answer);
  }

  async function logIn(): Promise<string> {
    const credentials = {
      applicationKey: config.SCB_API_KEY,
      applicationSecret: config.SCB_API_SECRET,
    };
    const { status, data } = await exchange('/v1/oauth/token', credentials);
    if (verdictOf(REPLY_CODES, status.code) !== 'done')
      throw new ProviderError(`SCB refused the login (${status.code}).`);
    return expectShape(z.object({ accessToken: z.string() }), data).accessToken;
  }

  async function send(path: string, body?: object, headers?: object): Promise<unknown> {
    const wasKept = accessToken !== undefined;
    const token = accessToken ?? (await logIn());
    accessToken = token;
    const { status, data } = await exchange(path, body, {
      ...headers,
      authorization: `Bearer ${token}`,
    });
    if (verdictOf(REPLY_CODES, status.code) === 'done') return data;
    if (status.code === ABSENT) return undefined;
    if (status.code === DUPLICATE) throw new ReferenceTaken(`SCB answered ${status.code}.`);
    accessToken = undefined;
    if (status.code === TOKEN_EXPIRED && wasKept) return send(path, body, headers);
    throw new ProviderError(`SCB answered ${status.code}.`);
  }
  return { config, certificate, logIn, send };
}
