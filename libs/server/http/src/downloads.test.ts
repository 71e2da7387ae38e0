import { afterAll, expect, test } from 'vitest';
import { defineDownload } from './downloads';
import { bootServer } from './testing';

let finish;
const slow = new Promise((resolve) => (finish = resolve));
let file;
const server = await bootServer({
  modules({ keys }) {
    file = defineDownload(keys, 'test/file', async (_db, { memberId }) => {
      if (memberId === 'greedy') await slow;
      return { name: 'file.txt', type: 'text/plain', body: memberId };
    });
    return [{ name: 'test', downloads: [file] }];
  },
});
afterAll(() => server.stop());

const statusOf = async (memberId) =>
  (await fetch(server.url + file.link(server.db.now(), { memberId }).path)).status;

test('one member’s slow files hold up nobody else’s', async () => {
  const greedy = Array.from({ length: 7 }, () => statusOf('greedy'));
  expect(await Promise.race(greedy)).toBe(503);
  expect(await statusOf('other')).toBe(200);
  finish();
  expect((await Promise.all(greedy)).filter((status) => status === 200)).toHaveLength(6);
});
