import { html, readRecord, writeRecord, type StandIn } from '@krapao/http/stand-in';
import { commonErrors } from '@krapao/protocol';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, DEMO_PIN } from '../demo';
import { issueIdToken, PUBLIC_KEY, SANDBOX_LIFF_ID } from './id-tokens';

const COOKIE = 'sandbox_line_user';
const CHANNEL_SECRET = 'sandbox-channel-secret';
const CHANNEL_TOKEN = 'sandbox-stateless-token';
const DEAUTHORISED = 'line-deauthorised';

function requireUserId(userId: unknown): string {
  if (typeof userId === 'string' && /^[\w.-]{1,100}$/.test(userId)) return userId;
  throw commonErrors.refusal('invalid_input', {
    field: 'userId',
    problem: 'use letters, digits and dashes',
  });
}

export const lineLoginStandIn: StandIn = {
  name: 'line-login',
  title: 'Pick a LINE account',
  realKey: 'LIFF_ID',
  env: (url) => ({
    LIFF_ID: SANDBOX_LIFF_ID,
    LINE_JWKS_URL: `${url}/oauth2/v2.1/certs`,
    LINE_LOGIN_URL: url,
    LIFF_URL: new URL(url).origin,
    LINE_LOGIN_CHANNEL_SECRET: CHANNEL_SECRET,
    LINE_MOCK_URL: '/sandbox/liff',
  }),

  service(app, db) {
    app.get('/oauth2/v2.1/certs', () => ({ keys: [PUBLIC_KEY] }));

    app.post<{ Body?: Record<string, string> }>('/oauth2/v3/token', ({ body }, reply) =>
      body?.grant_type === 'client_credentials' &&
      SANDBOX_LIFF_ID.startsWith(`${body.client_id}-`) &&
      body.client_secret === CHANNEL_SECRET
        ? { token_type: 'Bearer', access_token: CHANNEL_TOKEN, expires_in: 900 }
        : reply.status(400).send({ error: 'invalid_request' }),
    );

    app.post<{ Body?: { userAccessToken?: string } }>(
      '/user/v1/deauthorize',
      async ({ headers, body }, reply) => {
        if (headers.authorization !== `Bearer ${CHANNEL_TOKEN}`)
          return reply.status(401).send({ message: 'Authentication failed' });
        // The browser's LIFF mock makes its tokens so.
        const [, userId] = /^sandbox-access\.(.+)$/.exec(body?.userAccessToken ?? '') ?? [];
        if (!userId || (await readRecord(db, DEAUTHORISED, userId)))
          return reply.status(400).send({ message: 'invalid token' });
        await writeRecord(db, DEAUTHORISED, userId, {});
        return reply.status(204).send();
      },
    );
  },

  controls(app, db) {
    app.post<{ Body?: { userId?: unknown } }>('/api/id-token', async ({ body }) => ({
      idToken: await issueIdToken(requireUserId(body?.userId), db.now()),
    }));

    app.get<{ Params: { userId: string }; Querystring: { next?: string } }>(
      '/login/:userId',
      ({ params, query: { next = '/' } }, reply) =>
        reply
          .header(
            'set-cookie',
            `${COOKIE}=${requireUserId(params.userId)}; Path=/sandbox; SameSite=Lax; Max-Age=31536000`,
          )
          .redirect(/^\/(?![/\\])[!-~]*$/.test(next) ? next : '/'),
    );

    // What the browser's LIFF mock uses in place of LINE's login page and session.
    app.get('/liff/login', ({ url }, reply) => reply.redirect(url.replace('/liff/login', '/')));
    app.get('/liff/account', async ({ headers }) => {
      const userId = new RegExp(`\\b${COOKIE}=([\\w.-]+)`).exec(headers.cookie ?? '')?.[1];
      return { account: userId ? { userId, idToken: await issueIdToken(userId, db.now()) } : null };
    });
  },

  async panel(_db, { next = '/' }) {
    return html`<p>
        Every demo member’s PIN is <b>${DEMO_PIN}</b>, and the password <b>${DEMO_PASSWORD}</b>.
      </p>
      <ul class="choices">
        ${DEMO_ACCOUNTS.map(
          ({ userId, description, member }) =>
            html`<li>
              <a href="/sandbox/login/${userId}?next=${encodeURIComponent(next)}">
                <b>${userId}</b
                ><small
                  >${[member?.firstNameEn, member?.mobile, member?.birthDate, description].filter(Boolean).join(' · ')}</small
                >
              </a>
            </li>`,
        )}
      </ul>`;
  },
};
