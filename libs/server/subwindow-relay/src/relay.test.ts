import { bootServer } from '@krapao/http/testing';
import { shake256 } from '@krapao/protocol';
import { afterAll, expect, test, vi } from 'vitest';
import { subWindowRelayModule } from '.';

const members = {
  name: 'test',
  authenticators: { member: async () => ({ kind: 'member', memberId: '1' }) },
};
const server = await bootServer({
  env: { LIFF_ID: '1-a' },
  modules: (platform) => [members, subWindowRelayModule(platform)],
});
afterAll(() => server.stop());

async function post(name, body, headers) {
  const init = {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  };
  const response = await fetch(`${server.url}/api/v1/subWindow/${name}`, init);
  return { http: response.status, ...(await response.json()) };
}

const mstChallenge = shake256('verifier');
const opening = { mainLiffId: '1-a', subLiffId: '1-a', mstChallenge, appData: '{"secret":"plum"}' };
const begin = (change) =>
  post('msit', { ...opening, ...change }, { authorization: 'Bearer session' });

test('the first ending reaches a waiting parent, and nothing is stored in the clear', async () => {
  const { msit } = await begin();
  const waiting = post('subscribe', { msit, mstChallenge });
  const { mst } = await post('mst', { msit, mstVerifier: 'verifier' });
  expect(await post('appData', { mst })).toMatchObject({ appData: opening.appData });
  await post('result', { mst, status: 'submit', result: '"mango"' });
  await post('result', { mst, status: 'close' });

  expect(await waiting).toEqual({ http: 200, status: 'submit', result: '"mango"' });
  const stored = JSON.stringify(await server.db.query('select * from subwindow.exchanges'));
  for (const secret of [msit, mst, mstChallenge, 'plum', 'mango'])
    expect(stored).not.toContain(secret);
});

test('each refusal is a 4xx that says why', async () => {
  const { msit } = await begin();
  for (const [reply, errorDetail] of [
    [begin({ subLiffId: '2-b' }), 'liffId is invalid'],
    [post('origin', { liffId: '2-b' }), 'liffId is invalid'],
    [begin({ mstChallenge: 'short' }), 'mst_challenge is invalid'],
    [post('subscribe', { msit, mstChallenge: shake256('other') }), 'mst_challenge is invalid'],
    [post('mst', { msit, mstVerifier: mstChallenge }), 'mst_challenge is invalid'],
    [post('appData', { mst: msit }), 'mst is invalid'],
    [post('result', { mst: 'x' }), 'no proper argument'],
  ]) {
    expect(await reply).toEqual({ http: 400, errorDetail });
  }
  expect(await post('msit', opening)).toMatchObject({ http: 403 });
  expect(await post('origin', { liffId: '1-a' })).toEqual({
    http: 200,
    origin: server.url,
    subwindowCommonModule: false,
  });
});

test('a quiet long-poll ends with the status error, and an exchange after 30 minutes', async () => {
  const { msit } = await begin();
  const ended = vi.fn();
  void post('subscribe', { msit, mstChallenge }).then(ended);
  await vi.waitFor(
    () => {
      server.clock.advance(25_000);
      expect(ended).toHaveBeenCalledWith({ http: 200, status: 'error' });
    },
    { interval: 500, timeout: 20_000 },
  );

  server.clock.advance(30 * 60_000);
  expect(await post('mst', { msit, mstVerifier: 'verifier' })).toMatchObject({ http: 400 });
  await server.runSchedule('subwindow.prune');
  expect(await server.db.query('select from subwindow.exchanges')).toEqual([]);
});
