import { bootServer } from '@krapao/http/testing';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { afterAll, expect, test } from 'vitest';
import { sandboxPage } from './page/module';
import { createSandbox } from './sandbox';

const server = await bootServer({
  standIns: [lineLoginStandIn],
  modules: () => [sandboxPage([lineLoginStandIn])],
});
afterAll(() => server.stop());

const get = (path, init) => fetch(server.url + path, { redirect: 'manual', ...init });

test('a real key switches that one service', () => {
  const { env } = createSandbox({
    baseUrl: 'http://127.0.0.1:1',
    env: { LINE_CHANNEL_ACCESS_TOKEN: 'real' },
  });
  expect(env).toMatchObject({
    LINE_CHANNEL_ACCESS_TOKEN: 'real',
    LINE_JWKS_URL: expect.stringContaining('/sandbox/'),
  });
  expect(env.LINE_MESSAGING_URL).toBeUndefined();
});

test('picking an account sets it for this browser, and leads only to our own pages', async () => {
  const response = await get('/sandbox/login/demo-new?next=//example.com');
  expect(response.headers.get('location')).toBe('/');
  const account = await get('/sandbox/liff/account', {
    headers: { cookie: response.headers.get('set-cookie') },
  });
  expect(await account.json()).toMatchObject({ account: { userId: 'demo-new' } });
});

test('a switch on the page makes a service fail', async () => {
  await get('/sandbox/switches', {
    method: 'POST',
    body: new URLSearchParams({ 'line-login': 'failing' }),
  });
  expect(await (await get('/sandbox/')).text()).toContain('<option selected>failing</option>');
  expect((await get('/sandbox/services/line-login/oauth2/v2.1/certs')).status).toBe(503);
});
