import { defineServerTexts } from '@krapao/texts';
import { afterAll, expect, test } from 'vitest';
import {
  defineNotices,
  keepNotices,
  notifyMember,
  requireMember,
  sendToChat,
  updateMember,
} from '..';
import { bootWithMembers } from '../../testing';

const t = defineServerTexts({
  th: { notices: { gift: '{{name}} ส่งของขวัญให้คุณ' } },
  en: { notices: { gift: '{{name}} sent you a gift' } },
});
const notice = defineNotices('gifts', t, { gift: 'social' });
const gift = notice('gift', { name: { th: 'มะลิ', en: 'Mali' } });

// In a table, so that it is rolled back with the notice's transaction.
const keep = keepNotices((tx, memberId, told) =>
  tx.query('insert into kept values ($1, $2)', [memberId, JSON.stringify(told)]),
);
const server = await bootWithMembers({ modules: () => [{ name: 'inbox', extensions: [keep] }] });
afterAll(() => server.stop());
const { db } = server;
await db.query('create table kept (member_id text, notice text)');

async function inboxOf({ id }) {
  const kept = await db.query('select notice from kept where member_id = $1', [id]);
  return kept.map(({ notice }) => JSON.parse(notice));
}

test.each([
  ['th', 'มะลิ ส่งของขวัญให้คุณ'],
  ['en', 'Mali sent you a gift'],
])('a member who reads %s is told in that language', async (language, text) => {
  const { id, lineUserId } = await server.addMember();
  await db.transaction((tx) => updateMember(tx, id, { language }));
  await db.transaction((tx) => notifyMember(tx, id, gift));
  expect(await server.lineMessagesOf(lineUserId)).toEqual([text]);
});

test('another library follows each notice, even where there is no LINE account', async () => {
  const member = await server.addMember();
  await db.transaction((tx) => updateMember(tx, member.id, { lineUserId: null }));
  await db.transaction((tx) => notifyMember(tx, member.id, gift));
  expect(await inboxOf(member)).toEqual([
    {
      name: 'gifts.gift',
      kind: 'social',
      text: { th: 'มะลิ ส่งของขวัญให้คุณ', en: 'Mali sent you a gift' },
    },
  ]);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([]);
});

test('a member read before a move is told at their old LINE account', async () => {
  const { id, lineUserId } = await server.addMember();
  await db.transaction(async (tx) => {
    const before = await requireMember(tx, id);
    await updateMember(tx, id, { lineUserId: 'Umoved' });
    await notifyMember(tx, before, gift);
  });
  expect(await server.lineMessagesOf(lineUserId)).toHaveLength(1);
  expect(await server.lineMessagesOf('Umoved')).toEqual([]);
});

test('nobody hears of a transaction that fails', async () => {
  const member = await server.addMember();
  const failing = db.transaction(async (tx) => {
    await notifyMember(tx, member.id, gift);
    throw new Error('Refused');
  });
  await expect(failing).rejects.toThrow('Refused');
  expect(await inboxOf(member)).toEqual([]);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([]);
});

test('a member’s own content reaches their chat, however long, and is no notice', async () => {
  const member = await server.addMember();
  const messages = Array.from({ length: 7 }, (_, at) => ({ type: 'text', text: `Part ${at}` }));
  const send = (env) => db.transaction((tx) => sendToChat(tx, env, member.id, messages));
  expect(await send({})).toBe(false);
  expect(await send({ LINE_CHANNEL_ACCESS_TOKEN: 'set' })).toBe(true);
  expect((await server.lineMessagesOf(member.lineUserId)).join()).toMatch(/^(.*Part \d){7}$/s);
  expect(await inboxOf(member)).toEqual([]);
});
