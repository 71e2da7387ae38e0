import { describeAccess, IGNORED, statusOf } from '@krapao/http/testing/access';
import { sidewaysPhoto } from '@krapao/media/testing';
import { afterAll, expect, test } from 'vitest';
import { bootWithAi, CHAT_PRICE } from '../testing/boot';

const server = await bootWithAi();
afterAll(() => server.stop());
const callers = await server.addCallers();
const owner = await server.addUser();
const stranger = await server.addUser();

describeAccess('ai-tools', server, {
  callers,
  roles: [
    [/^aiConsole\/usage$/, ['finance']],
    [/^aiConsole\//, ['admin']],
  ],
  withoutIds: ['aichat/threads', 'aiService/savePreferences', 'aichat/renameFolder'],
  trespasses: {
    async 'a conversation or its files'() {
      const { jobId, threadId } = await owner.run();
      const answer = await owner.run();
      const asTranscript = `update ai_tools.jobs set engine = 'transcript' where id = $1`;
      await server.db.query(asTranscript, [jobId]);
      const withFile = async (tool, purpose) => ({
        tool,
        prompt: 'What is it?',
        priceHundredths: 0,
        files: [{ id: (await server.upload(owner, { name: purpose })).id, name: 'Photo' }],
      });
      const reply = { tool: 'chat', prompt: 'Go on', threadId, priceHundredths: CHAT_PRICE };
      const { id: pictureId } = await server.upload(
        owner,
        { name: 'ai-source' },
        await sidewaysPhoto(96, 64),
      );
      await owner.run({
        tool: 'removeBackground',
        prompt: '',
        files: [{ id: pictureId, name: '' }],
        priceHundredths: 250,
      });
      const attempts = [
        ['aiService/versions', { pictureId }],
        ['aiService/reusePicture', { pictureId, width: 64, height: 64 }],
        ['aichat/thread', { threadId }],
        ['aichat/linePushMessage', { jobId }],
        ['aiService/stop', { jobId }],
        ['aichat/job', { jobId }],
        ['aichat/showVersion', { jobId }],
        ['aichat/readingPrice', { jobId: answer.jobId }],
        ['aichat/fileThread', { threadId, title: 'Mine' }],
        ['aichat/export', { threadId, format: 'markdown', language: 'en' }],
        ['aiService/start', { ...reply, threadId: answer.threadId, parentId: answer.jobId }],
        ['aiService/editTranscript', { jobId, text: 'Mine' }],
        ['aiService/start', reply],
        ['aiService/start', await withFile('vision', 'ai-picture')],
        ['aiService/start', await withFile('removeBackground', 'ai-source')],
        ['aichat/deleteThreads', { threadIds: [threadId] }, IGNORED],
      ];
      return { owner, stranger, attempts };
    },
  },
  routes: { 'aichat/stream/:jobId': 'The session of the job’s owner' },
});

test('only its owner can follow an answer', async () => {
  const stream = `aichat/stream/${(await owner.run()).jobId}`;
  const followers = [owner, stranger, callers.staff.admin];
  const statuses = await Promise.all(followers.map((who) => statusOf(server, who, stream)));
  expect(statuses).toEqual([200, 404, 401]);
});
