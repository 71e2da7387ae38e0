import { setFault } from '@krapao/http/stand-in';
import { bootServer } from '@krapao/http/testing';
import { readJobs } from '@krapao/jobs/testing';
import { afterAll, expect, test } from 'vitest';
import { messagingModule, sendLineMessage } from '..';
import { lineMessagingStandIn, readInbox } from '../stand-in';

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
