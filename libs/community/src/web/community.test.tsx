// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { publish } from '@krapao/jobs';
import { memberJoined, requireMember } from '@krapao/member/server';
import { bootWithMembers } from '@krapao/member/testing';
import { localeProblems } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { button, sees } from '@krapao/testing/screen';
import { screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { communityDomain } from '.';
import {
  communityErrors,
  findFriend,
  joinCommunity,
  listFriendsOf,
  remindToVerify,
} from '../contract';
import { communityModule } from '../server';
import en from './locales/en.json';
import th from './locales/th.json';

const bonuses = new Map();
const ports = {
  bonusByFriend: async () => bonuses,
  receivingCardNo: async () => '9764000000000015',
};
const server = await bootWithMembers({ modules: (platform) => [communityModule(platform, ports)] });
afterAll(() => server.stop());
const open = (route, as) => openApp(route, { server, domains: [communityDomain], as });
const add = (firstNameEn, above, more) =>
  server.addMember({ firstNameEn, recommenderId: above?.id, ...more });
const codeOf = async ({ id }) => (await requireMember(server.db, id)).promotionCode;

const root = await add('Root');
const me = await add('Me', root);
const passport = {
  nationality: 'GB',
  identity: { kind: 'passport', number: 'X1234567', nationality: 'GB' },
};
const quiet = await add('Quiet', me, { tier: 'unverified', mobile: '0812345678' });
const popular = await add('Popular', me, passport);
const second = await add('Second', popular, {
  identity: { kind: 'citizen', number: '1101700207030' },
});
const third = await add('Third', second);
bonuses.set(quiet.id, 1_250);

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, communityErrors.codes)).toEqual([]);
});

test('someone who is out joins by a pasted invitation, and the link is copied where there is no picker', async () => {
  const { user } = await open('/community', await add('Loner'));
  await sees('Not in a community');
  await user.click(screen.getByLabelText('Friend’s promotion code'));
  await user.paste(`https://example.com/?promo=${(await codeOf(root)).toLowerCase()}`);
  await user.click(await button('Join a community'));
  await user.click(await button('Join'));
  await sees('Recommended by Root M.');
  await user.click(await button('Send in LINE'));
  await sees('Link copied. Paste it into a chat.');
  expect(await navigator.clipboard.readText()).toMatch(/\/\?promo=\w{6}$/);
});

test('nobody joins twice, themselves, or someone below them', async () => {
  const join = async (member, promotionCode) => member.call(joinCommunity, { promotionCode });
  await refused(join(root, 'ZZZZZ0'), 'promotion_code_not_found');
  await refused(join(root, await codeOf(root)), 'own_community');
  await refused(join(root, await codeOf(third)), 'own_community');
  await refused(join(quiet, await codeOf(root)), 'already_in_community');
});

test('friends sort by bonus or popularity, and lead to their own friends and no further', async () => {
  const { user } = await open('/community_sec_1', me);
  const first = async () => (await screen.findAllByRole('link'))[0];
  expect(await first()).toHaveTextContent(/Quiet M.*\+12.50/);
  await user.click(await button('Most popular'));
  await user.click(await first());
  await sees('Second M.');
  await refused(me.call(listFriendsOf, { friendId: second.id }), 'not_in_community');
});

test('a search finds the community by each format, and names each miss', async () => {
  const search = (format, text) => me.call(findFriend, { format, text });
  expect(await search('phone', root.mobile)).toMatchObject({ relation: 'recommender' });
  expect(await search('passport', 'x123 4567')).toMatchObject({
    id: popular.id,
    relation: 'friend',
  });
  expect(await search('citizen_id', '1-1017-00207-03-0')).toMatchObject({
    relation: 'friend_of_friend',
  });
  const identity = { kind: 'citizen', number: '1000000000025' };
  await server.addMember({ identity });
  await refused(search('citizen_id', identity.number), 'citizen_id_not_found');
  await refused(search('phone', third.mobile), 'phone_not_found');
  await refused(search('phone', '0699999999'), 'phone_not_found');
  await refused(search('citizen_id', '1000000000017'), 'citizen_id_not_found');
  await refused(search('passport', 'NOBODY1'), 'passport_not_found');
  await refused(search('citizen_id', '1101700207031'), 'citizen_id_invalid');
});

test('a found friend can be sent points, money, or one reminder a day', async () => {
  const { user } = await open('/friend_service', me);
  await user.click(await button('Search'));
  await sees('Enter the number to search for.');
  await user.type(screen.getByLabelText('Number'), '+66 81-234-5678{Enter}');
  expect(await screen.findByRole('link', { name: 'Send points' })).toHaveAttribute(
    'href',
    `/point_transfer?to=${quiet.id}`,
  );
  expect(screen.getByRole('link', { name: 'Transfer money' })).toHaveAttribute(
    'href',
    '/transfer?to=9764000000000015',
  );
  await user.click(await button('Remind them to verify'));
  await sees('Reminder sent by LINE');
  await refused(root.call(remindToVerify, { friendId: quiet.id }), 'already_reminded');
  await refused(third.call(remindToVerify, { friendId: quiet.id }), 'not_in_community');
  expect(await server.lineMessagesOf(quiet.lineUserId)).toEqual([expect.stringContaining('/kyc')]);
});

test('an invitation asks a member who is out whether to join, and its sender is told', async () => {
  const sender = await add('Sender', undefined, { language: 'en' });
  const { user } = await open(`/community?promo=${await codeOf(sender)}`, await add('Guest'));
  await sees('Sender M. invites you to their community');
  await user.click(await button('Join'));
  await sees('Recommended by Sender M.');
  expect(await server.lineMessagesOf(sender.lineUserId)).toEqual([
    'Guest M. has joined your community.',
  ]);
  await open('/community?promo=ZZZZZZ', await add('Lost'));
  await sees(/can’t find that code/);
});

test('a sender is told when a friend registers by their link', async () => {
  const sender = await add('Sender', undefined, { language: 'en' });
  const { id: memberId } = await add('New', sender);
  await server.db.transaction((tx) => publish(tx, memberJoined, { memberId }));
  expect(await server.lineMessagesOf(sender.lineUserId)).toEqual([
    'New M. has joined your community.',
  ]);
});
