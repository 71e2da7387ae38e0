import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { takeTurn } from './take-turn';

test('two run at once, a large one runs alone in its turn, and a failure frees its place', async () => {
  const running = new Set();
  const seen = [];
  const run = (name, alone) =>
    takeTurn(
      async () => {
        seen.push([...running.add(name)].join(''));
        await setImmediate();
        running.delete(name);
        throw new Error(name);
      },
      { alone },
    );
  await Promise.allSettled([run('a'), run('b'), run('c'), run('L', true), run('d'), run('e')]);
  expect(seen).toEqual(['a', 'ab', 'bc', 'L', 'd', 'de']);
});
