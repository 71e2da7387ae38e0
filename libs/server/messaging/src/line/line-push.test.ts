import { setFault } from '@krapao/http/stand-in';
import { bootServer } from '@krapao/http/testing';
import { PermanentFailure } from '@krapao/jobs';
import { readJobs } from '@krapao/jobs/testing';
import { startReplay } from '@krapao/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { messagingModule, sendLineMessage } from '..';
import { lineMessagingStandIn, readInbox } from '../stand-in';
import { linePusher } from './line-pusher';

const server = await bootServer({
  modules: (platform) => [messagingModule(platform)],
  standIns: [lineMessagingStandIn],
});
afterAll(() => server.stop());

const send = (to, text) =>
  server.db.transaction((tx) => sendLineMessage(tx, to, { type: 'text', text }));
const textsOf = async (to) =>
  (await readInbox(server.db, 'line-messaging', to)).map(({ text }) => text);
const stateOf = async (to) => (await readJobs(server.db)).find(({ data }) => data.to === to).state;

test.each(['failing', 'repeating'])('a message arrives once, though LINE was %s', async (fault) => {
  await setFault(server.db, 'line-messaging', fault);
  await send(fault, 'สวัสดี');
  await server.runJobs();
  expect(await stateOf(fault)).toBe('retry');

  await setFault(server.db, 'line-messaging', 'none');
  await server.runJobs({ retries: true });
  expect([await textsOf(fault), await stateOf(fault)]).toEqual([['สวัสดี'], 'completed']);
});

test('a message that LINE refuses is not tried again', async () => {
  await send('long', 'ก'.repeat(5001));
  await server.runJobs();
  expect([await textsOf('long'), await stateOf('long')]).toEqual([[], 'failed']);
});

test.each([
  ...[200, 409].map((status) => [status, 'sent']),
  ...[400, 401, 403, 404, 413, 415].map((status) => [status, 'given up']),
  ...[429, 500, 408].map((status) => [status, 'tried again']),
])('a push that gets %i is %s', async (status, outcome) => {
  const line = await startReplay();
  onTestFinished(() => line.stop());
  line.answerWith(() => Response.json({ message: 'Some words' }, { status }));
  const push = linePusher({ LINE_CHANNEL_ACCESS_TOKEN: 'token', LINE_MESSAGING_URL: line.url });
  const ending = push({ to: 'U1', messages: [] }, 'key').then(
    () => 'sent',
    (error) => (error instanceof PermanentFailure ? 'given up' : 'tried again'),
  );
  expect(await ending).toBe(outcome);
});
