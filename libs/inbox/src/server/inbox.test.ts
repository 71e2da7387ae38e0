import { createHmac, randomUUID } from 'node:crypto';
import { setFault } from '@krapao/http/stand-in';
import { publish } from '@krapao/jobs';
import { readJobs } from '@krapao/jobs/testing';
import {
  allowsMarketing,
  memberJoined,
  notifyMember,
  recordConsent,
  sendToChat,
  updateMember,
} from '@krapao/member/server';
import { bootWithPayments } from '@krapao/payments/testing';
import { DEFAULT_BRAND } from '@krapao/protocol';
import { listAlerts } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { setBrandHistory } from '@krapao/texts';
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS, startOfBangkokDay } from '@krapao/thai';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import * as inbox from '../contract';
import { inboxModule } from './module';
import { personalData } from './personal-data';

const caseEntries = [];
const audience = [];
const ports = {
  usableBalance: async () => 123_456,
  usablePoints: async () => 7800,
  pointsEarnedOn: async (_db, { bonusSatang }) => bonusSatang / 50,
  cases: {
    hasOpen: async (_db, id) => caseEntries.some(({ memberId }) => memberId === id),
    write: async (_tx, memberId, text) => ({
      number: 'C1',
      link: '/case?id=C1',
      entryId: caseEntries.push({ memberId, text }),
    }),
    unsay: async (_tx, entryId) => void (caseEntries[entryId - 1].text = null),
  },
  audiences: {
    list: async () => [{ id: 1, name: 'Chosen' }],
    test: async (_db, _id, bind) => `m.id = any(${bind(audience, 'text[]')})`,
  },
  isAppPath: (path) => path === '/products',
};
const server = await bootWithPayments({
  modules: (platform, payments) => [inboxModule(platform, payments, ports)],
});
afterAll(() => server.stop());
const { db, clock } = server;

const goTo = (hour, days = 1) =>
  clock.advance(
    addMs(startOfBangkokDay(clock.now()), days * DAY_MS + hour * HOUR_MS) - clock.now(),
  );
goTo(10);

const addMember = (overrides) => server.addMember({ language: 'en', ...overrides });
const read = async (path) => (await fetch(`${server.url}/sandbox/${path}`)).json();
const sandbox = (path, body) =>
  fetch(`${server.url}/sandbox/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
async function chatOf(to) {
  await server.runJobs();
  return read(`api/line?to=${to.lineUserId ?? to}`);
}
const textsOf = async (to) => (await chatOf(to)).map(({ text }) => text);
const drawn = (entry) => JSON.stringify(entry.messages);
async function say({ lineUserId: userId }, text) {
  await sandbox('line-say', { userId, text });
  return (await chatOf(userId))[0];
}
async function tap({ lineUserId: userId }, entry) {
  await sandbox('line-event', {
    userId,
    type: 'postback',
    data: /"data":"(.*?)"/.exec(drawn(entry))[1],
  });
  return (await chatOf(userId))[0];
}

const words = (text) => ({ th: `${text} (th)`, en: text });
const tell = (member, kind, text, receipt) =>
  db.transaction((tx) =>
    notifyMember(tx, member.id, { name: 'test.notice', kind, text: words(text), receipt }),
  );
const receiptOf = (hundredths) => ({
  hundredths,
  amount: words('฿'),
  party: words('Ann'),
  reference: 'R',
  isTransfer: true,
});

/** Gives the minutes that each of those which waited sums up. */
async function sendSummaries() {
  await server.runJobs();
  const waiting = await readJobs(db, { queue: 'inbox.push-summary', state: 'created' });
  await server.runJobs({ retries: true });
  return waiting.map(({ data }) => (data.until - data.from) / MINUTE_MS);
}

/** Lets LINE take this many more this month, for the rest of the test. */
async function leaveQuota(messages) {
  const setLimit = async (limit) => {
    await sandbox('line-quota', { limit });
    await server.runSchedule('inbox.refresh-quota');
  };
  await server.runJobs();
  await setLimit(null);
  const [{ used }] = await db.query('select used from inbox.quota');
  await setLimit(used + messages);
  onTestFinished(() => setLimit(null));
}

describe('notices', () => {
  test('all are kept, and only money leaving and security cannot be muted', async () => {
    const member = await addMember();
    await refused(member.call(inbox.setPreferences, { muted: ['money_out'] }), 'invalid_input');
    await member.call(inbox.setPreferences, { muted: inbox.OPTIONAL_KINDS });
    for (const kind of ['money_in', 'social', 'money_out', 'security'])
      await tell(member, kind, kind);

    expect(await textsOf(member)).toEqual(['security', 'money_out']);
    const { items } = await member.call(inbox.listNotices, {});
    expect(items.map(({ text }) => text)).toEqual(['security', 'money_out', 'social', 'money_in']);
    expect((await member.call(inbox.listNotices, { language: 'th' })).items[0].text).toBe(
      'security (th)',
    );

    await (await addMember()).call(inbox.markRead, { upTo: items[0].id });
    await member.call(inbox.markRead, { upTo: items[1].id });
    expect(await member.call(inbox.countUnread, {})).toEqual({ unread: 1 });
  });

  test('a payment’s receipt is a card with the amount, the payee, the points and its slip', async () => {
    const payer = await server.addPayer({ card: 50_000 }, { language: 'en' });
    await server.sell(payer, 35_000, { source: 'card' });
    const [receipt] = await chatOf(payer);
    expect([receipt.messages[0].type, receipt.text]).toEqual([
      'flex',
      expect.stringContaining('You paid ฿350.00'),
    ]);
    for (const part of ['"฿350.00"', 'Test shop', '"+7.00"', `${server.url}/receipt?order=1`])
      expect(drawn(receipt)).toContain(part);
  });

  test('a flood of ฿0.01 is pushed three times a day, then summed up, and hides no larger sum', async () => {
    const member = await addMember();
    for (let count = 0; count < 6; count++) await tell(member, 'money_out', 'tiny', receiptOf(1));
    await tell(member, 'money_out', 'larger', receiptOf(1000));
    const chat = await chatOf(member);
    expect(chat.map(({ text }) => text)).toEqual(['larger', 'tiny', 'tiny', 'tiny']);
    expect(drawn(chat[1])).toContain('in summaries');
    expect((await member.call(inbox.listNotices, {})).items).toHaveLength(7);
    expect(await sendSummaries()).toEqual([60]);
    const later = await textsOf(member);
    expect([later.length, later[0]]).toEqual([5, expect.stringMatching(/10:00.*: 7\. If that/)]);

    goTo(10);
    await tell(member, 'money_out', 'next day', receiptOf(1));
    expect((await textsOf(member))[0]).toBe('next day');
  });

  test('staff hear before the quota ends, and its last parts serve money out, then only security', async () => {
    const member = await addMember();
    const marketer = await addStaff(server, 'marketing');
    const alerts = async () =>
      (await marketer.call(listAlerts, {})).items.map(({ text }) => text.en);
    const other = await addMember();
    for (let count = 0; count < 12; count++) await tell(other, 'account', 'earlier');
    await leaveQuota(4);
    const { quota } = await marketer.call(inbox.getLineAccount, {});
    expect(await alerts()).toEqual([expect.stringContaining('go to security and money out only')]);

    for (const kind of ['money_in', 'money_out', 'security']) {
      for (let count = 0; count < 4; count++) await tell(member, kind, kind);
      await server.runJobs();
    }
    const last = Math.ceil(quota.limit / 20);
    expect([quota.room > 0, quota.reserve > last]).toEqual([true, true]);
    expect(await textsOf(member)).toEqual([
      ...Array(last).fill('security'),
      ...Array(quota.reserve - last).fill('money_out'),
      ...Array(quota.room).fill('money_in'),
    ]);
    expect(
      await db.transaction((tx) =>
        sendToChat(tx, server.env, member.id, [{ type: 'text', text: 'A' }]),
      ),
    ).toBe(false);
    await server.runSchedule('inbox.refresh-quota');
    await server.runSchedule('inbox.refresh-quota');
    expect(await alerts()).toHaveLength(2);
  });

  test('a thief who uses up the small transfers’ ration is told of within ten minutes', async () => {
    const member = await addMember();
    for (let count = 0; count < 32; count++)
      for (const kind of ['money_out', 'money_in']) await tell(member, kind, kind, receiptOf(1000));
    expect(await textsOf(member)).toHaveLength(60);
    for (const times of [32, 1]) {
      if (times === 1) await tell(member, 'money_out', 'taken', receiptOf(99_999));
      expect(await sendSummaries()).toEqual([10]);
      expect((await textsOf(member))[0]).toContain(`: ${times}. If that was not you`);
      clock.advance(10 * MINUTE_MS);
    }
    expect(await textsOf(member)).toHaveLength(62);
    goTo(10);
  });
});

describe('the chat', () => {
  const eventOf = ({ lineUserId: userId }, event) => ({
    webhookEventId: randomUUID(),
    mode: 'active',
    timestamp: clock.now().getTime(),
    source: { type: 'user', userId },
    ...event,
  });
  const typed = (text, id = randomUUID()) => ({
    type: 'message',
    message: { id, type: 'text', text },
  });
  async function deliver(events, secret = server.env.LINE_CHANNEL_SECRET) {
    const body = typeof events === 'string' ? events : JSON.stringify({ events }, null, 1);
    const headers = {
      'content-type': 'application/json',
      'X-Line-Signature': createHmac('sha256', secret).update(body).digest('base64'),
    };
    return (await fetch(`${server.url}/api/v1/line/webhook`, { method: 'POST', headers, body }))
      .status;
  }

  test('the webhook takes only what is signed, and passes over what it does not know', async () => {
    const member = await addMember();
    const odd = [
      { type: 'beacon' },
      null,
      eventOf(member, typed('a\0\ud800')),
      eventOf(member, { type: 'postback', postback: { data: 'opt-out:\0' } }),
    ];
    expect([
      await deliver([], 'another'),
      await deliver('{'),
      await deliver([]),
      await deliver(odd),
    ]).toEqual([401, 400, 200, 200]);
    expect((await fetch(`${server.url}/api/v1/line/webhook`, { method: 'POST' })).status).toBe(401);
    await server.runJobs();
  });

  test('a balance is told only after it is switched on, to that LINE account, and never in a group', async () => {
    const member = await addMember();
    expect(drawn(await say(member, 'balance'))).toMatch(/^(?!.*1,234).*\/gcard/);
    await member.call(inbox.setPreferences, { tellsBalance: true });
    expect((await say(member, 'balance')).text).toBe('Available balance ฿1,234.56');
    expect((await say(member, 'แต้ม')).text).toBe('พอยต์ที่ใช้ได้ 78.00');

    for (const text of ['balance', 'lunch?'])
      await sandbox('line-say', { userId: member.lineUserId, text, inGroup: true });
    expect(await textsOf(`group-of-${member.lineUserId}`)).toEqual(['Please see this in the app.']);
    await db.transaction((tx) => updateMember(tx, member.id, { status: 'locked' }));
    expect((await say(member, 'balance')).text).toBe('Please see this in the app.');
    await db.transaction((tx) =>
      updateMember(tx, member.id, { status: 'active', lineUserId: 'moved' }),
    );
    expect((await say({ lineUserId: 'moved' }, 'balance')).text).toContain('For your privacy');
    expect((await say(member, 'balance')).text).toContain('not a member’s');
  });

  test('anything else goes to staff on a tap, once, and is erased when unsent', async () => {
    const member = await addMember();
    const other = await addMember();
    const entries = () =>
      caseEntries.filter(({ memberId }) => memberId === member.id).map(({ text }) => text);
    const offer = await say(member, 'Send 500 baht to my mother');
    expect((await tap(other, offer)).text).toContain('no longer have');
    expect(entries()).toEqual([]);
    expect((await tap(member, offer)).text).toContain('C1');
    expect((await tap(member, offer)).text).toContain('already have');

    const more = eventOf(member, typed('And my ID number', 'm1'));
    await Promise.all([
      deliver([more, more]),
      deliver([more]),
      deliver([eventOf(member, { ...typed('On standby'), mode: 'standby' })]),
    ]);
    await server.runJobs();
    await deliver([more]);
    await server.runJobs();
    expect(entries()).toEqual(['Send 500 baht to my mother', 'And my ID number']);

    await deliver(
      ['m1', 'm2'].map((messageId) => eventOf(member, { type: 'unsend', unsend: { messageId } })),
    );
    await server.runJobs();
    await deliver([eventOf(member, typed('Overtaken by its unsending', 'm2'))]);
    await server.runJobs();
    expect(entries()).toEqual(['Send 500 baht to my mother', null]);
  });

  test('a repeated follow greets once, and a late event undoes no later one', async () => {
    const member = await addMember();
    await setFault(db, 'line-messaging', 'repeating');
    await sandbox('line-event', { userId: member.lineUserId, type: 'follow' });
    await setFault(db, 'line-messaging', 'none');
    expect(await textsOf(member)).toEqual([expect.stringContaining('Welcome to Krapao')]);

    await db.transaction((tx) => recordConsent(tx, member.id, 'marketing', true));
    const timestamp = clock.now() - 60_000;
    await deliver([
      eventOf(member, { type: 'unfollow', timestamp }),
      eventOf(member, { ...typed('stop'), timestamp }),
    ]);
    await server.runJobs();
    const [{ is_following }] = await db.query(
      'select * from inbox.followers where line_user_id = $1',
      [member.lineUserId],
    );
    expect([is_following, await allowsMarketing(db, member.id)]).toEqual([true, true]);
  });

  test('a bank slip completes the waiting payment that it is for, and no other', async () => {
    const member = await addMember();
    const other = await addMember();
    const open = (who, satang) => server.sell(who, satang, { source: 'promptpay' });
    const { id } = await open(member, 10_000);
    const { slipPath } = await server.payOutside(member, id, { callback: 'never' });
    const body = await (await fetch(server.url + slipPath)).arrayBuffer();
    async function sendSlip(who) {
      await fetch(`${server.url}/sandbox/api/line-picture?userId=${who.lineUserId}`, {
        method: 'POST',
        headers: { 'content-type': 'image/png' },
        body,
      });
      return (await chatOf(who)).find(({ by }) => by === 'reply').text;
    }
    const statusOf = async (paymentId) => (await server.payments.read(db, paymentId)).status;

    expect(await sendSlip(other)).toContain('No payment of yours');
    clock.advance(1000);
    const newer = await open(member, 20_000);
    expect(await sendSlip(member)).toContain('your payment is complete');
    expect(await sendSlip(member)).toContain('already been used');
    expect([await statusOf(id), await statusOf(newer.id)]).toEqual(['completed', 'waiting']);
  });
});

test('rich menus are published, and follow joining, leaving and the brand', async () => {
  const marketer = await addStaff(server, 'marketing');
  const earlier = await addMember();
  const menuOf = async (userId) => {
    await server.runJobs();
    return read(`api/line-menu?userId=${userId}`);
  };
  const state = async () => (await marketer.call(inbox.getLineAccount, {})).menus.state;
  await marketer.call(inbox.publishMenus, {});
  const first = await menuOf(earlier.lineUserId);
  expect([first.name, (await menuOf('newcomer')).name, await state()]).toEqual([
    'member-app member',
    'member-app guest',
    'published',
  ]);

  const { id: memberId } = await addMember({ lineUserId: 'newcomer' });
  await db.transaction((tx) => publish(tx, memberJoined, { memberId }));
  expect((await menuOf('newcomer')).name).toBe('member-app member');
  await db.transaction((tx) => updateMember(tx, memberId, { lineUserId: null }));
  expect((await menuOf('newcomer')).name).toBe('member-app guest');

  setBrandHistory([{ since: new Date(0), brand: { ...DEFAULT_BRAND, name: words('Other') } }]);
  onTestFinished(() => setBrandHistory([]));
  expect(await state()).toBe('outdated');
  await server.runSchedule('inbox.follow-brand');
  const second = await menuOf(earlier.lineUserId);
  expect([second.name, second.picture === first.picture, await state()]).toEqual([
    first.name,
    false,
    'published',
  ]);
});

describe('a message to an audience', () => {
  const content = {
    title: words('Sale'),
    body: words('Half off'),
    button: words('Shop'),
    link: '/products?a=1',
    audienceId: 1,
  };
  const consent = (member, given) =>
    db.transaction((tx) => recordConsent(tx, member.id, 'marketing', given));
  async function addAudience(count) {
    audience.length = 0;
    const members = [];
    while (members.length < count)
      members.push(await server.addPayer({ card: 50_000 }, { language: 'en' }));
    for (const member of members) await consent(member, true);
    audience.push(...members.map(({ id }) => id));
    return members;
  }
  const marketer = () => addStaff(server, 'marketing');
  async function send(author, sendAt) {
    const { id } = await author.call(inbox.saveBroadcast, content);
    await author.call(inbox.scheduleBroadcast, { id, sendAt });
    await approveLatest(await marketer());
    return id;
  }
  const copiesOf = async (members) => {
    await server.runSchedule('inbox.resume-messages');
    await server.runJobs({ retries: true });
    return Promise.all(
      members.map(
        async (member) => (await textsOf(member)).filter((text) => text.startsWith('Sale')).length,
      ),
    );
  };

  test('is tested, counted and approved, and then tells of clicks, sales and opt-outs', async () => {
    goTo(10);
    const members = await addAudience(4);
    const [buyer, leaver, refuser, blocker] = members;
    const author = await marketer();
    await consent(refuser, false);
    await sandbox('line-event', { userId: blocker.lineUserId, type: 'unfollow' });
    await refused(
      author.call(inbox.saveBroadcast, { ...content, link: '/nowhere' }),
      'page_unknown',
    );
    const { id } = await author.call(inbox.saveBroadcast, content);

    await refused(
      author.call(inbox.testBroadcast, { id, mobile: refuser.mobile }),
      'tester_not_found',
    );
    await author.call(inbox.testBroadcast, { id, mobile: buyer.mobile });
    expect((await textsOf(buyer))[0]).toContain('Test message\nSale');
    expect(await author.call(inbox.estimateBroadcast, { id })).toMatchObject({
      members: 4,
      reachable: 2,
    });

    const sendAt = addMs(clock.now(), 12 * HOUR_MS).toISOString();
    await refused(author.call(inbox.scheduleBroadcast, { id, sendAt }), 'quiet_hours');
    await author.call(inbox.scheduleBroadcast, { id });
    expect(await copiesOf(members)).toEqual([0, 0, 0, 0]);
    await approveLatest(await marketer());
    expect(await copiesOf(members)).toEqual([1, 1, 0, 0]);

    await tap(leaver, (await chatOf(leaver))[0]);
    expect(await allowsMarketing(db, leaver.id)).toBe(false);
    await server.sell(leaver, 10_000, { source: 'card' });
    for (const member of [buyer, buyer, refuser])
      expect(await member.call(inbox.openBroadcast, { id })).toEqual({ link: content.link });
    await server.sell(buyer, 25_000, { source: 'card' });
    expect(await author.call(inbox.getBroadcastResults, { id })).toEqual({
      clicks: 1,
      optOuts: 1,
      sales: { buyers: 2, satang: 35_000 },
      salesAfterClick: { buyers: 1, satang: 25_000 },
    });
    expect(await author.call(inbox.getBroadcast, { id })).toMatchObject({ state: 'sent', sent: 2 });
    expect((await personalData.export(db, buyer.id)).marketingMessages).toHaveLength(1);
  });

  test('cannot be changed between asking and approving', async () => {
    const author = await marketer();
    const { id } = await author.call(inbox.saveBroadcast, content);
    await author.call(inbox.scheduleBroadcast, { id });
    await author.call(inbox.saveBroadcast, { ...content, id, body: words('Something else') });
    expect(await author.call(inbox.getBroadcast, { id })).toMatchObject({ awaitsApproval: false });

    await author.call(inbox.scheduleBroadcast, { id });
    expect(await author.call(inbox.getBroadcast, { id })).toMatchObject({ awaitsApproval: true });
    // As an edit that lands while the request is being written.
    await db.query('update inbox.broadcasts set revision = revision + 1 where id = $1', [id]);
    await refused(approveLatest(await marketer()), 'message_changed');
  });

  test.each(['repeating', 'failing'])(
    'reaches each once though LINE was %s, and asks for consent again',
    async (fault) => {
      const members = await addAudience(2);
      await send(await marketer());
      await setFault(db, 'line-messaging', fault);
      await server.runJobs();
      expect(server.logs.splice(0).join()).toContain('LINE answered 50');
      await setFault(db, 'line-messaging', 'none');
      await consent(members[1], false);
      expect(await copiesOf(members)).toEqual([1, fault === 'repeating' ? 1 : 0]);
    },
  );

  test('waits out the quiet hours, and for its time, unless it is stopped', async () => {
    goTo(22);
    const members = await addAudience(2);
    const author = await marketer();
    await send(author);
    await send(author, addMs(clock.now(), 14 * HOUR_MS).toISOString());
    await author.call(inbox.stopBroadcast, { id: await send(author) });
    expect(await copiesOf(members)).toEqual([0, 0]);
    await consent(members[1], false);
    goTo(8);
    expect(await copiesOf(members)).toEqual([1, 0]);
    goTo(13, 0);
    expect(await copiesOf(members)).toEqual([2, 0]);
  });

  test('never takes the reserve', async () => {
    const members = await addAudience(2);
    const author = await marketer();
    const id = await send(author, addMs(clock.now(), MINUTE_MS).toISOString());
    await leaveQuota(2);
    await refused(send(author), 'quota_short');
    clock.advance(MINUTE_MS);
    expect(await copiesOf(members)).toEqual([0, 0]);
    expect((await author.call(inbox.getBroadcast, { id })).state).toBe('out_of_quota');
  });
});
