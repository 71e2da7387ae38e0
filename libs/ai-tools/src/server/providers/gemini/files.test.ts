import { once } from 'node:events';
import { createServer } from 'node:http';
import { readRecords } from '@krapao/http/stand-in';
import { pdfOf } from '@krapao/media/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { AI_PDF, deleteThreads } from '../../../contract';
import { bootWithAi } from '../../../testing/boot';
import { connectGemini } from './client';
import { makeVideo } from './video';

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

test('the key does not follow a video’s redirect to another address', async () => {
  const elsewhere = await listen((reply) => reply.end('A clip'));
  const google = await listen((reply) => {
    if (reply.req.url.includes('alt=media'))
      return reply.writeHead(302, { location: elsewhere.url }).end();
    if (reply.req.url.includes('/files/')) return reply.end('{"state":"ACTIVE"}');
    const steps = [
      { type: 'model_output', content: [{ type: 'video', uri: `${google.url}/clip` }] },
    ];
    return reply.end(JSON.stringify({ id: '1', status: 'completed', steps }));
  });
  const gemini = {
    ...connectGemini({ GEMINI_API_KEY: 'secret', GEMINI_URL: google.url }),
    pollMs: 1,
  };
  const order = { model: 'video', picture: new Blob(['A picture']), prompt: 'Move', format: {} };
  const made = makeVideo(gemini, order, AbortSignal.timeout(30_000), async () => 'kept');
  expect(await made.catch(({ code }) => code)).toBe('provider_failed');
  expect([google.heard, elsewhere.heard]).toEqual([
    expect.arrayContaining(['/clip?alt=media']),
    [],
  ]);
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
