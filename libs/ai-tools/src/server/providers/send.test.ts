import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { contentOf, send } from './send';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('a result that waits to be stored outlasts a garbage collection', async () => {
  const provider = createServer((_, reply) => reply.end('A picture')).listen(0, '127.0.0.1');
  onTestFinished(() => void provider.close());
  await once(provider, 'listening');
  const content = await send(`http://127.0.0.1:${provider.address().port}`, {}).then(contentOf);
  for (let round = 0; round < 5; round++) {
    await setImmediate();
    collectGarbage();
  }
  expect(await text(content)).toBe('A picture');
});
