import { randomUUID } from 'node:crypto';
import { DEFAULT_BRAND, flexCard } from '@krapao/protocol';
import { setFault } from '@krapao/http/stand-in';
import { bootServer } from '@krapao/http/testing';
import { PermanentFailure } from '@krapao/jobs';
import { readJobs } from '@krapao/jobs/testing';
import { startReplay } from '@krapao/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { messagingModule, sendLineMessage } from '..';
import { lineMessagingStandIn, readInbox } from '../stand-in';
import { lineApi } from './line-api';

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
  const replay = await startReplay();
  onTestFinished(() => replay.stop());
  replay.answerWith(() => Response.json({ message: 'Some words' }, { status }));
  const api = lineApi({ LINE_CHANNEL_ACCESS_TOKEN: 'token', LINE_MESSAGING_URL: replay.url });
  const ending = api.push({ to: 'U1', messages: [] }, 'key').then(
    () => 'sent',
    (error) => (error instanceof PermanentFailure ? 'given up' : 'tried again'),
  );
  expect(await ending).toBe(outcome);
});

const line = lineApi(server.env);
const card = (content) =>
  flexCard(DEFAULT_BRAND, 'en', { altText: 'A', text: 'B', buttons: [], ...content });
const button = (label, uri = 'https://example.com') => ({ type: 'uri', label, uri });
const accounts = (count) => Array.from({ length: count }, (_, index) => `M${index}`);
const quickly = (count) => ({
  ...card(),
  quickReply: { items: Array(count).fill({ type: 'action', action: button('A') }) },
});
const push = (...messages) => line.push({ to: 'U1', messages }, randomUUID());

test.each([
  ['messages', (past) => push(...Array(5 + past).fill(card()))],
  ['an alternative text', (past) => push({ ...card(), altText: 'a'.repeat(1500 + past) })],
  ['a label, in graphemes', (past) => push(card({ buttons: [button('ที่'.repeat(40 + past))] }))],
  [
    'an address',
    (past) => push(card({ buttons: [button('A', 'https://'.padEnd(1000 + past, 'a'))] })),
  ],
  ['a bubble', (past) => push(card({ text: 'a'.repeat(29_000 + 1000 * past) }))],
  ['quick replies', (past) => push(quickly(13 + past))],
  ['a multicast', (past) => line.multicast(accounts(500 + past), [card()], randomUUID())],
])('the stand-in keeps LINE’s limit on %s', async (_name, sendPast) => {
  await sendPast(0);
  await expect(sendPast(1)).rejects.toThrow('LINE answered 400');
});

test('the stand-in refuses a made-up reply token, and a menu’s picture of another size', async () => {
  await expect(line.reply('made-up', [card()])).rejects.toThrow('Invalid reply token');
  const areas = [{ bounds: { x: 0, y: 0, width: 1, height: 1 }, action: button('A') }];
  const menu = {
    size: { width: 2500, height: 843 },
    selected: true,
    name: 'A',
    chatBarText: 'A',
    areas,
  };
  await expect(line.createMenu(menu, Buffer.alloc(100))).rejects.toThrow('image size');
  await expect(line.createMenu(menu, Buffer.alloc(1_000_001))).rejects.toThrow('413');
});
