import { readEnv, verdictOf, type CodeTable, type Env, type OutsideService } from '@krapao/http';
import * as z from 'zod/mini';

const TIMEOUT_MS = 10_000;

/** The HTTP status of a deauthorisation. */
const STATUSES: CodeTable = {
  done: ['204'],
  // The token is dead: it was used for this before, or the member has closed the app.
  refused: ['400'],
  pending: [],
  unknown: ['401', '429', '500'],
};

export interface LineChannel {
  /** A stateless token, good for 15 minutes. A long-lived one cannot deauthorise. */
  issueToken(): Promise<string>;
  /** Takes back what a member allowed this app. It rejects where trying again may help. */
  deauthorise(userAccessToken: string): Promise<void>;
}

/** The LINE Login channel. Undefined without its secret. */
export function lineChannel(env: Env): LineChannel | undefined {
  if (!env.LINE_LOGIN_CHANNEL_SECRET) return undefined;
  const config = readEnv(env, {
    LIFF_ID: z.string(),
    LINE_LOGIN_CHANNEL_SECRET: z.string(),
    LINE_LOGIN_URL: z._default(z.url(), 'https://api.line.me'),
  });
  const post = (path: string, request: RequestInit): Promise<Response> =>
    fetch(config.LINE_LOGIN_URL + path, {
      ...request,
      method: 'POST',
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });

  async function issueToken(): Promise<string> {
    const [channelId = ''] = config.LIFF_ID.split('-');
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: channelId,
      client_secret: config.LINE_LOGIN_CHANNEL_SECRET,
    });
    const response = await post('/oauth2/v3/token', { body });
    const answer: unknown = await response.json().catch(() => null);
    const { data } = z.object({ access_token: z.string() }).safeParse(answer);
    if (!data) throw new Error(`LINE gave no token for the channel (HTTP ${response.status}).`);
    return data.access_token;
  }

  return {
    issueToken,
    async deauthorise(userAccessToken) {
      const { status, body } = await post('/user/v1/deauthorize', {
        headers: {
          authorization: `Bearer ${await issueToken()}`,
          'content-type': 'application/json',
        },
        body: JSON.stringify({ userAccessToken }),
      });
      await body?.cancel();
      if (verdictOf(STATUSES, status) === 'unknown') throw new Error(`LINE answered ${status}.`);
    },
  };
}

export const lineChannelService: OutsideService = {
  name: 'line-channel',
  variable: 'LINE_LOGIN_CHANNEL_SECRET',
  without: 'a member who leaves stays authorised in LINE, which LINE’s rules forbid',
  connect(env) {
    const channel = lineChannel(env);
    return channel && (() => channel.issueToken().then(() => 'It accepted the secret.'));
  },
};
