import { once } from 'node:events';
import { createServer } from 'node:http';
import { readRecords } from '@krapao/http/stand-in';
import { pdfOf } from '@krapao/media/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { AI_PDF, deleteThreads } from '../../../contract';
import { bootWithAi } from '../../../testing/boot';
import { send } from '../send';

const server = await bootWithAi();
afterAll(() => server.stop());

async function listen(answer) {
  const heard = [];
  const local = createServer((request, reply) => {
    heard.push(request.url);
    answer(reply);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void local.close());
  await once(local, 'listening');
  return { heard, url: `http://127.0.0.1:${local.address().port}` };
}

async function askAboutPdf(member) {
  const { id } = await server.upload(member, AI_PDF, await pdfOf(1));
  const order = { tool: 'document', files: [{ id, name: 'Letter' }] };
  const { details } = await member.start({ ...order, priceHundredths: 0 }).catch((error) => error);
  return member.run({ ...order, priceHundredths: Math.round(details.price * 100) });
}

test('a file that its member deletes is deleted at Google too', async () => {
  const member = await server.addUser();
  const { threadId } = await askAboutPdf(member);
  const statesAtGoogle = async () => {
    await server.runJobs();
    for (const { queue, cron } of server.modules.at(-1).workers)
      if (cron) await server.runSchedule(queue);
    return (await readRecords(server.db, 'gemini-file')).map(({ body }) => body.state);
  };
  expect(await statesAtGoogle()).toEqual(['ACTIVE']);
  await member.call(deleteThreads, { threadIds: [threadId] });
  expect(await statesAtGoogle()).toEqual(['DELETED']);
});

test('a key does not follow a redirect', async () => {
  const elsewhere = await listen((reply) => reply.end('{}'));
  const provider = await listen((reply) => reply.writeHead(307, { location: elsewhere.url }).end());
  await expect(send(provider.url, { headers: { 'x-goog-api-key': 'secret' } })).rejects.toThrow();
  expect(elsewhere.heard).toEqual([]);
});

test('a file is not sent to another address that the provider names', async () => {
  const elsewhere = await listen((reply) => reply.end('{}'));
  const { fetch } = globalThis;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    const response = await fetch(...request);
    if (!response.headers.has('x-goog-upload-url')) return response;
    return new Response('{}', { headers: { 'x-goog-upload-url': elsewhere.url } });
  });
  onTestFinished(() => spy.mockRestore());
  const job = await askAboutPdf(await server.addUser());
  expect(elsewhere.heard).toEqual([]);
  expect(job).toMatchObject({ status: 'failed', chargedHundredths: 0 });
});
