import { expect, type Page, type Route } from '@playwright/test';

const CHANNEL_ID = '1650000000';
const SCOPE = ['profile', 'chat_message.write', 'openid', 'email'];

export interface FakeLine {
  /** The path of each request that reached LINE, in order. */
  requests: string[];
  /** Answers the requests whose path it matches, in LINE's place. */
  intercept?: [path: RegExp, answer: (route: Route) => unknown];
  /** LINE then answers for the access token as it does once that is revoked, until the next login. */
  isRevoked?: boolean;
  /** The fragment with which the LINE app opens a LIFF app. */
  inClientFragment(): Promise<string>;
}

const unsignedJwt = (claims: object): string =>
  [{ alg: 'none' }, claims, {}]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');

/** Turns the demo's LIFF mock off, and plays LINE's hosts for the real SDK. */
export async function fakeLine(
  page: Page,
  appUrl: string,
  userId: string,
  context: object = {},
): Promise<FakeLine> {
  const config = await (await page.request.get('/config.json')).json();
  const { liffId } = config.line;
  const idToken = async (): Promise<string> =>
    (await (await page.request.post('/sandbox/api/id-token', { data: { userId } })).json()).idToken;
  const contextToken = unsignedJwt({
    type: 'external',
    liffId,
    endpointUrl: `${appUrl}/`,
    permanentLinkPattern: 'concat',
    scope: SCOPE,
    availability: {},
    ...context,
  });

  const replies: Record<string, () => unknown> = {
    [`/liff/v2/apps/${liffId}/contextToken`]: () => ({ contextToken }),
    '/oauth2/v2.1/token': async () => ({
      access_token: 'access',
      expires_in: 43_200,
      id_token: await idToken(),
    }),
    '/oauth2/v2.1/certs': async () =>
      (await page.request.get('/sandbox/services/line-login/oauth2/v2.1/certs')).json(),
    '/oauth2/v2.1/verify': () => ({
      scope: SCOPE.join(' '),
      client_id: CHANNEL_ID,
      expires_in: 43_200,
    }),
    '/v2/profile': () => ({ userId, displayName: userId }),
    '/message/v3/share': () => ({ status: 'ok' }),
  };
  const line: FakeLine = {
    requests: [],
    async inClientFragment() {
      const tokens = {
        access_token: 'access',
        context_token: contextToken,
        feature_token: 'feature',
      };
      return `#${new URLSearchParams({ ...tokens, id_token: await idToken(), client_id: CHANNEL_ID })}`;
    },
  };

  await page.route('**/config.json', async (route) =>
    route.fulfill({
      json: { ...config, line: { liffId } },
      headers: { date: new Date().toUTCString() },
    }),
  );
  await page.route(`${appUrl}/**`, async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const response = await route.fetch({ maxRedirects: 0 });
    const body = (await response.text()).replace(/,&#34;mockUrl&#34;:&#34;.*?&#34;/, '');
    return route.fulfill({ response, body });
  });
  await page.route(/^https:/, async (route) => {
    const { pathname, searchParams: query } = new URL(route.request().url());
    line.requests.push(pathname);
    if (line.intercept?.[0].test(pathname)) return line.intercept[1](route);

    if (line.isRevoked && pathname === '/oauth2/v2.1/verify') {
      const json = { error: 'invalid_request', error_description: 'The access token revoked' };
      return route.fulfill({ status: 400, json, headers: { 'access-control-allow-origin': '*' } });
    }
    if (pathname === '/liff/v1/authorize') {
      line.isRevoked = false;
      const redirectUri = query.get('redirect_uri') ?? `${appUrl}/`;
      expect(redirectUri.startsWith(`${appUrl}/`)).toBe(true);
      const back = new URL(redirectUri);
      const added = {
        code: 'code',
        state: query.get('state') ?? '',
        liffClientId: CHANNEL_ID,
        liffRedirectUri: redirectUri,
      };
      for (const [name, value] of Object.entries(added)) back.searchParams.append(name, value);
      return route.fulfill({
        contentType: 'text/html',
        body: `<script>location.replace(${JSON.stringify(back)})</script>`,
      });
    }
    const reply = replies[pathname];
    return reply
      ? route.fulfill({ json: await reply(), headers: { 'access-control-allow-origin': '*' } })
      : route.abort();
  });
  return line;
}
