import { randomUUID } from 'node:crypto';
import { aiToolsStandIns } from '@krapao/ai-tools/server/stand-in';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { EMPTY_FORM } from '@krapao/kyc/contract';
import { uploadPath } from '@krapao/media/contract';
import { sidewaysPhoto } from '@krapao/media/testing';
import { DEMO_MEMBER_IDS, DEMO_PIN, startRecovery, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import { getBalance } from '@krapao/points/contract';
import { payStore } from '@krapao/pos/contract';
import { nothing, STAFF_ROLES } from '@krapao/protocol';
import { alertStaff } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { getCard } from '@krapao/wallet/contract';
import Fastify from 'fastify';
import { afterAll, describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createModules } from './modules';
import { ROUTES, SHARED, WITHOUT_IDS } from './testing/unowned';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn, ...paymentsStandIns, ...aiToolsStandIns],
  withDemoData: true,
});
afterAll(() => server.stop());

const calls = server.modules.flatMap(({ calls = [] }) => calls.map(({ call }) => call));
const pathsWith = (...kinds) =>
  calls
    .filter(({ access }) => kinds.includes(access))
    .map(({ path }) => path)
    .sort();

const queuedByDemo = await server.db.query(
  `select name from pgboss.job where name like 'messaging.%'`,
);

async function logIn(who) {
  const body = new URLSearchParams({ userId: `demo-${who}` });
  const issued = await fetch(`${server.url}/sandbox/api/id-token`, { method: 'POST', body });
  const id = DEMO_MEMBER_IDS[who];
  return { id, ...(await issued.json()), token: await startSession(server.db, id) };
}
const verified = await logIn('verified');
const line = { idToken: verified.idToken };
const member = { token: verified.token };
const staff = {};
for (const role of STAFF_ROLES) staff[role] = { token: (await addStaff(server, role)).token };
const strangers = [{}, { token: 'made-up' }, { idToken: 'made-up' }];

/** Every kind of caller that a call must turn away. */
function outsidersOf({ access, roles = [] }) {
  const otherRoles = STAFF_ROLES.filter((role) => role !== 'admin' && !roles.includes(role));
  return {
    line: [member, staff.admin],
    'line-or-member': [staff.admin],
    member: [line, staff.admin],
    staff: [line, member, ...otherRoles.map((role) => staff[role])],
  }[access].concat(strangers);
}

test('only these calls are open to anyone', () => {
  expect(pathsWith('public')).toEqual([
    'checkout/quote',
    'genPaymentSlip/check',
    'home/banners',
    'liveDetect/begin',
    'liveDetect/finish',
    'product/detail',
    'product/list',
    'product/storefront',
    'staff/acceptInvitation',
    'staff/invitation',
    'staff/login',
  ]);
});

test('only these calls are open to a LINE account without a session', () => {
  expect(pathsWith('line', 'line-or-member')).toEqual([
    'authentication/checkApplication',
    'authentication/checkClaim',
    'authentication/claimMembership',
    'authentication/claimRecycledNumber',
    'authentication/login',
    'authentication/moveMembership',
    'authentication/moveWithNewPassword',
    'authentication/register',
    'authentication/requestMobileOtp',
    'authentication/standing',
    'authentication/verifyMobileOtp',
    'home/survey',
    'linepx/member/getMemberByUserId',
    'member_bb/memberAnswer',
    'member_bb/requestOtp',
    'member_bb/resetNewPin',
    'member_bb/verifyOtp',
    'posBackend/lookUpQr',
    'pubsubAccount/objectToRecovery',
    'pubsubAccount/recoveries',
  ]);
});

test.each(calls.filter(({ access }) => access !== 'public'))(
  '$path refuses whoever is not its $access',
  async (call) => {
    for (const outsider of outsidersOf(call)) {
      const { code } = await server.send(call.path, {}, outsider);
      expect(['session_expired', 'id_token_invalid', 'forbidden']).toContain(code);
    }
  },
);

test('each staff call is for the roles of its area', () => {
  // The first match decides.
  const areas = [
    [/^staff\/(logout|me|changePassword|(waitingA|a)pprovals|declineApproval)$/, STAFF_ROLES],
    [/^staff\/(alerts|openAlerts|acknowledgeAlert)$/, STAFF_ROLES],
    [/^shopConsole\/sales$|^staff\/approve\/shop\./, ['shop', 'finance']],
    [/^staff\/approve\/(staff|setting|old)\./, ['admin']],
    [/^linepx\/objections\//, ['kyc']],
    [/^staff\/approve\/pos\./, ['shop']],
    [/^(shopConsole|promptBookConsole|posBackend)\/|^homeConsole\/.*[bB]anner/, ['shop']],
    [/^(linepx|homeConsole)\/|^staff\/approve\/(member|survey)\./, ['support']],
    [/^(payment|wallet|(points|aiCredit|corporate)Console|staff\/approve)\//, ['finance']],
    [/^aiConsole\/usage$/, ['finance']],
    [/^webkyc\//, ['kyc']],
    [/^(staff|aiConsole)\//, ['admin']],
  ];
  for (const { path, roles } of calls.filter(({ access }) => access === 'staff'))
    expect([path, roles]).toEqual([path, areas.find(([paths]) => paths.test(path))?.[1]]);
});

test('the demo’s history sends no message', () => {
  expect(queuedByDemo).toEqual([]);
});

test.each([
  ['verified', 'card', 10_000],
  ['verified', 'points', 5000],
  ['merchant', 'card', 2000],
  ['merchant', 'points', 1000],
  ['unverified', 'points', 2000],
  ['foreigner', 'points', 1000],
  ['corporate', 'card', 1000],
])('the demo’s %s member has, in %s, from %d to half above it', async (who, purse, stated) => {
  const as = { token: await startSession(server.db, DEMO_MEMBER_IDS[who]) };
  const [call, unit] = purse === 'card' ? [getCard, 'Satang'] : [getBalance, 'Hundredths'];
  const balance = await server.call(call, {}, as);
  expect(balance[`available${unit}`]).toBeGreaterThanOrEqual(stated * 100);
  expect(balance[`ledger${unit}`]).toBeLessThanOrEqual(stated * 150);
});

test('the demo starts with no bonus on hold past its time', async () => {
  const held = await server.db.query(
    `select p.refundable_until < now() - interval '1 day' as overdue
       from points.bonuses b join payments.payments p on p.id = b.payment_id where hold_id is not null`,
  );
  expect(held).toContainEqual({ overdue: false });
  expect(held).not.toContainEqual({ overdue: true });
});

test('a store takes no card payment past its owner’s largest balance', async () => {
  const owner = { token: await startSession(server.db, DEMO_MEMBER_IDS.merchant) };
  const onCard = async () => (await server.call(getCard, {}, owner)).ledgerSatang;
  const limit = (await onCard()) + 965;
  const settings = server.modules.flatMap((module) => module.settings ?? []);
  await server.set(
    settings.find(({ key }) => key === 'wallet.balanceLimit'),
    limit,
  );
  const [till] = await server.db.query(
    'select code, position from pos.qrs q join pos.stores s on s.id = q.store_id',
  );
  const order = { ...till, position: { ...till.position, accuracyMetres: 5 }, pinCode: DEMO_PIN };
  const pay = (amountSatang, source) =>
    server.call(payStore, { ...order, amountSatang, choice: { source } }, member);

  await expect(pay(1002, 'card')).rejects.toMatchObject({ code: 'store_card_full' });
  await expect(pay(1003, 'card')).rejects.toMatchObject({ code: 'store_card_full' });
  const told = `select data->>'to' as who from pgboss.job where name = 'messaging.line-push'`;
  expect(await server.db.query(told)).toEqual([{ who: 'demo-merchant' }]);
  await pay(1000, 'card');
  await pay(1000, 'points');
  expect(await onCard()).toBe(limit);
});

describe('a member with another member’s real ids', async () => {
  const [merchant, admin, unverified, foreigner] = await Promise.all(
    ['merchant', 'corporate', 'unverified', 'foreigner'].map(logIn),
  );
  const row = async (table, { id }, where = 'member_id = $1') =>
    (await server.db.query(`select * from ${table} where ${where} limit 1`, [id]))[0];
  async function ask(who, path, input = {}) {
    const { code, data } = await server.send(path, input, who);
    if (code) throw new Error(`${path}: ${code}`);
    return data;
  }
  const http = (who, path, init = {}) =>
    fetch(server.url + path, {
      ...init,
      headers: { authorization: `Bearer ${who.token}`, 'idempotency-key': randomUUID() },
    });
  const photo = await sidewaysPhoto(640, 640);
  const upload = async (who, purpose) =>
    (await (await http(who, uploadPath(purpose), { method: 'POST', body: photo })).json()).data;
  const fileOf = async (who, purpose) => (await upload(who, purpose)).id;

  // pg-boss writes its `version` on a timer.
  const tables = await server.db.query(
    `select schemaname || '.' || tablename as name from pg_tables
      where schemaname !~ '^(pg_|information_|http|migrations)' and tablename !~ '^(sessions|secrets|version|j[0-9a-f]{56})$'`,
  );
  const everything = tables
    .map(({ name }) => `select '${name}' as name, sum(hashtext(t::text))::text from ${name} t`)
    .join(' union all ');
  async function observe(who, path, input) {
    const before = await server.db.query(everything);
    const { code, data } = await server.send(path, input, who);
    const after = await server.db.query(everything);
    const changed = after.filter(({ sum }, n) => sum !== before[n].sum).map(({ name }) => name);
    return { answer: code ?? data, changed };
  }

  const ignored = { answer: {} };
  const pinCode = DEMO_PIN;
  const { address } = await row('pos.stores', merchant, 'owner_id = $1');
  const otp = { otpRef: 'ABCD', otpPin: '123456' };
  const byCard = { choice: { source: 'card' }, pinCode };
  const a = verified;

  /**
   * Each area gives `[path, input, outcome]`. An input may depend on who sends it, to mix their own
   * ids with the owner's. Unless `outcome` says otherwise, it is not found and nothing changes.
   */
  const areas = {
    async identity() {
      const memberId = a.id;
      const answer = { gender: 'F', birthDateLocal: '25330201' };
      return [
        ['linepx/member/getMemberByUserId', { userId: 'demo-verified' }],
        ['member_bb/verifyOtp', { memberId, mobile: '0800000001', ...otp }],
        ['member_bb/memberAnswer', { memberId, ...answer }],
        ['member_bb/resetNewPin', { memberId, pinCode }],
        ['member_bb/requestOtp', { memberId }],
        ['pubsubAccount/setProfilePicture', { fileId: await fileOf(a, 'profile-picture') }],
      ];
    },
    async payments() {
      const idempotencyKey = randomUUID();
      const pack = { creditHundredths: 100, priceSatang: 100 };
      const open = (who) => ask(who, 'aiCredit/buy', pack);
      const { paymentId } = await open({ ...a, idempotencyKey });
      const charge = await row('payments.charges join payments.payments p on p.id = payment_id', a);
      const fileId = await fileOf(a, 'bank-slip');
      const bought = await ask(a, 'aiCredit/buy', { ...pack, ...byCard });
      await server.runJobs();
      return [
        ['request/outcome', { idempotencyKey }, { answer: { done: false, result: null } }],
        [
          'aiCredit/balanceAfter',
          { paymentId: bought.paymentId },
          { answer: { availableHundredths: null } },
        ],
        ['payment/status', { paymentId }],
        ['payment/instructions', { reference: charge.reference }],
        ['payment/check', { paymentId }],
        ['payment/submitSlip', { paymentId, fileId }],
        ['payment/pay', { paymentId, ...byCard }],
        ['payment/cancel', await open(a)],
      ];
    },
    async wallet() {
      const { id: entryId } = await row('wallet.saved_receivers', a);
      const { id: accountId } = await row('wallet.payout_accounts', a);
      const payout = await row('wallet.payouts join ledger.holds h on h.id = hold_id', a);
      const [{ transactionId }] = (await ask(a, 'wallet/history')).items;
      const holder = { prefix: 'mr', firstName: 'Some', lastName: 'One' };
      const account = { accountId, type: 'mobile', number: '0812345678', ...holder };
      const withdrawal = { accountId, amountSatang: 10_000 };
      const pictureId = await fileOf(a, 'payout-account-picture');
      return [
        ['wallet/transaction', { transactionId }],
        ['wallet/withdrawal', { transactionId: payout.reference }],
        ['wallet/renameReceiver', { entryId, nickname: 'Mine' }],
        ['wallet/removeReceiver', { entryId }, ignored],
        ['wallet/checkPayoutAccount', account],
        ['wallet/savePayoutAccount', { ...account, ...otp }],
        ['wallet/payoutAccountPicture', { accountId, pictureId }],
        ['wallet/mainPayoutAccount', { accountId }],
        ['wallet/withdrawalQuote', withdrawal],
        ['wallet/withdraw', { ...withdrawal, pinCode }],
        ['wallet/removePayoutAccount', { accountId }],
      ];
    },
    async points() {
      const { code } = await row('points.bots', a);
      const [{ id }] = (await ask(a, 'points/entries')).items;
      return [
        ['points/entry', { id }],
        ['points/setBotRenewal', { code, autoRenew: true }],
      ];
    },
    async community() {
      const waiting = `recommender_id = $1 and tier = 'unverified'`;
      const friend = await row('member.members', a, waiting);
      return [
        ['community/friendsOf', { friendId: friend.id }],
        ['community/remind', { friendId: friend.id }],
        ['community/search', { format: 'phone', text: friend.mobile }],
      ];
    },
    async shop() {
      const { id, lines } = await row('shop.orders', a);
      const { number } = await row('shop.documents', { id }, 'order_id = $1');
      const party = { name: 'Some One', address, label: '', isDefault: false };
      const ship = { ...party, phone: '0812345678' };
      const invoice = { ...party, taxId: '0505599000015', branch: '00000' };
      const { id: shipAddressId } = await ask(a, 'delivery/saveShipAddress', ship);
      const { id: invoiceAddressId } = await ask(a, 'delivery/saveInvoiceAddress', invoice);
      const own = {};
      for (const who of [a, admin])
        own[who.id] = await row('shop.addresses', who, `member_id = $1 and kind = 'ship'`);
      const items = [{ variantId: lines[0].variantId, quantity: 1 }];
      const cart = { lines: items, delivery: 'standard' };
      const order = { ...cart, ...(await ask(a, 'checkout/quote', cart)) };
      return [
        ['checkout/order', { id }],
        ['checkout/documentLink', { id, number }],
        ['checkout/placeOrder', { ...order, shipAddressId }],
        [
          'checkout/placeOrder',
          (who) => ({ ...order, shipAddressId: own[who.id].id, invoiceAddressId }),
        ],
        ['delivery/confirmReceipt', { id }],
        ['delivery/requestReturn', { id, items, reason: 'Broken' }],
        ['checkout/cancelOrder', { id }],
        ['delivery/saveShipAddress', { ...ship, id: shipAddressId }],
        ['delivery/saveInvoiceAddress', { ...invoice, id: invoiceAddressId }],
        ['delivery/removeAddress', { id: shipAddressId }],
      ];
    },
    async store() {
      const { id: storeId, position, hours } = await row('pos.stores', merchant, 'owner_id = $1');
      const own = {
        [merchant.id]: storeId,
        [admin.id]: (await row('pos.stores', admin, 'owner_id = $1')).id,
      };
      const { code } = await row('pos.qrs', { id: storeId }, 'store_id = $1');
      const sale = await row('pos.sales', { id: storeId }, 'store_id = $1');
      const refund = { paymentId: sale.payment_id, amountSatang: 100, pinCode };
      const details = { name: 'Mine', address, position, photoIds: [] };
      const photoIds = async () => [await fileOf(merchant, 'store-photo')];
      const first = await photoIds();
      const second = await photoIds();
      const byId = (...names) => names.map((name) => [`posBackend/${name}`, { storeId }]);
      return [
        ...byId('store', 'qrs', 'posterLink', 'sales', 'pulse', 'salesChart', 'createStandingQr'),
        ['posBackend/salesFileLink', { storeId, month: '2026-01', language: 'th' }],
        ['posBackend/createFixedQr', { storeId, amountSatang: 100 }],
        ['posBackend/refund', { storeId, ...refund }],
        ['posBackend/refund', (who) => ({ storeId: own[who.id], ...refund })],
        [
          'posBackend/deleteQr',
          (who) => ({ storeId: own[who.id], code }),
          { answer: 'qr_unreadable' },
        ],
        ['posBackend/deleteQr', { storeId, code }],
        ['posBackend/moveStore', { storeId, position }],
        ['posBackend/setHours', { storeId, hours }],
        ['posBackend/registerStore', { ...details, storeId }],
        ['posBackend/registerStore', { ...details, storeId: randomUUID(), photoIds: first }],
        ['posBackend/editStore', { ...details, storeId }],
        ['posBackend/editStore', (who) => ({ ...details, storeId: own[who.id], photoIds: second })],
        ...byId('submitStore', 'shutStore'),
      ];
    },
    async recovery() {
      await server.db.transaction((tx) => startRecovery(tx, { memberId: a.id, kind: 'password' }));
      const [{ recoveryId }] = await ask(a, 'pubsubAccount/recoveries');
      return [['pubsubAccount/objectToRecovery', { recoveryId }]];
    },
    async verification() {
      const form = {
        ...EMPTY_FORM,
        consent: true,
        selfie: await fileOf(unverified, 'identity-photo'),
      };
      const memberId = foreigner.id;
      await ask(staff.kyc, 'webkyc/review/claim', { memberId, claimed: true });
      const { revision } = await ask(staff.kyc, 'webkyc/review/case', { memberId });
      const decision = { action: 'changeRisk', risk: 'high', reason: 'Apply again' };
      await ask(staff.kyc, 'webkyc/review/decide', { memberId, revision, decision });
      await ask(foreigner, 'webkyc/reverify');
      return ['webkyc/saveDraft', 'webkyc/submit'].map((path) => [path, { form }]);
    },
    async corporate() {
      const terms = { name: 'Rival', kind: 'company', seats: 5, lastDay: '2999-01-01' };
      const rival = await ask(staff.finance, 'corporateConsole/create', {
        ...terms,
        suspended: false,
      });
      await ask(staff.finance, 'corporateConsole/nameAdmin', { ...rival, mobile: '0800000004' });
      const role = { corpRole: 'user', capHundredths: 1 };
      const invited = { mobile: '0800000003' };
      await ask(admin, 'corporate/invite', { ...role, ...invited });
      return [
        ['corporate/withdrawInvitation', invited, ignored],
        ['corporate/updatePerson', { ...role, personId: merchant.id, supervisorId: null }],
        [
          'corporate/updatePerson',
          (who) => ({ ...role, corpRole: 'admin', personId: who.id, supervisorId: merchant.id }),
        ],
        ['corporate/removePerson', { personId: merchant.id }],
      ];
    },
    async invitation() {
      await ask(admin, 'corporate/invite', {
        corpRole: 'user',
        capHundredths: 1,
        mobile: '0800000003',
      });
      return [['corporate/join', { corpId: (await row('corporate.people', admin)).corp_id }]];
    },
    async prompts() {
      const { id, folder_id: folder } = await row('prompt_book.prompts', a);
      const prompt = { name: 'Mine', description: '', detail: 'Text', tool: 'chat' };
      return [
        ['promptBook/prompts', { in: 'folder', id: folder }],
        ['promptBook/prompt', { key: `own-${id}` }],
        ['promptBook/countUse', { key: `own-${id}` }],
        ['promptBook/share', { id, shared: true }],
        ['promptBook/savePrompt', { ...prompt, folder }],
        ['promptBook/savePrompt', { ...prompt, name: 'Moved', id, folder: 'New' }],
        ['promptBook/saveFolder', { id: folder, name: 'Mine' }],
        ['promptBook/deletePrompt', { id }],
        ['promptBook/deleteFolder', { id: folder }],
      ];
    },
    async ai() {
      const { id: jobId, thread_id: threadId } = await row('ai_tools.jobs', a);
      await server.db.query(`update ai_tools.jobs set engine = 'transcript' where id = $1`, [
        jobId,
      ]);
      const withFile = async (tool, purpose) => ({
        tool,
        prompt: 'What is it?',
        priceHundredths: 0,
        files: [{ id: await fileOf(a, purpose), name: 'Photo' }],
      });
      return [
        ['aichat/thread', { threadId }],
        ['aichat/linePushMessage', { jobId }],
        ['aiService/stop', { jobId }],
        ['aiService/editTranscript', { jobId, text: 'Mine' }],
        ['aiService/start', { tool: 'chat', prompt: 'Go on', threadId, priceHundredths: 10 }],
        ['aiService/start', await withFile('vision', 'ai-picture')],
        ['aiService/start', await withFile('removeBackground', 'ai-source')],
        ['aichat/deleteThreads', { threadIds: [threadId] }, ignored],
      ];
    },
    async gallery() {
      const { id: albumId } = await row('gallery.albums', a);
      const [{ key: place }] = await ask(a, 'gallery/groups', { by: 'place' });
      const ids = [(await row('gallery.album_items', { id: albumId }, 'album_id = $1')).item_id];
      const own = {};
      for (const who of [a, admin])
        own[who.id] = await ask(who, 'gallery/createAlbum', { name: 'Own' });
      const none = { answer: { items: [], nextCursor: null } };
      const empty = { answer: { albumId: expect.any(String) }, changed: ['gallery.albums'] };
      const fingerprint = 'a'.repeat(64);
      const kept = { fileId: await fileOf(a, 'gallery-photo'), fingerprint, fileName: 'a.jpg' };
      return [
        ['gallery/items', { within: { by: 'album', key: albumId } }, none],
        ['gallery/items', { within: { by: 'place', key: place } }, none],
        ['gallery/chatMessages', { ids }],
        ['gallery/sendToChat', { ids }],
        ['gallery/createAlbum', { name: 'Taken', ids }, empty],
        ['gallery/renameAlbum', { albumId, name: 'Mine' }],
        ['gallery/addToAlbum', (who) => ({ ...own[who.id], ids }), ignored],
        ['gallery/addToAlbum', { albumId, ids }],
        ['gallery/removeFromAlbum', { albumId, ids }],
        ['gallery/beginSync', { albumId, fingerprints: [fingerprint] }],
        ['gallery/keepPhoto', kept],
        ['gallery/deleteItems', { ids }, ignored],
        ['gallery/deleteAlbum', { albumId, withPhotos: true }],
      ];
    },
  };
  const parties = {
    community: [a, foreigner],
    store: [merchant, admin],
    verification: [unverified, foreigner],
    corporate: [admin, foreigner],
    invitation: [unverified, a],
  };
  const tried = [];

  test('cannot follow their answer, nor open their file without its own link', async () => {
    const stream = `/api/v1/aichat/stream/${(await row('ai_tools.jobs', a)).id}`;
    const statuses = (path, ...callers) =>
      Promise.all(callers.map(async (who) => (await http(who, path)).status));
    expect(await statuses(stream, a, admin, staff.admin)).toEqual([200, 404, 401]);

    const theirs = await upload(a, 'gallery-photo');
    const own = await upload(admin, 'gallery-photo');
    expect(await statuses(theirs.full, a)).toEqual([200]);
    const forged = [own.full.replace(own.id, theirs.id), theirs.full.split('?')[0]];
    const messages = await ask(a, 'gallery/chatMessages', {
      ids: [(await row('gallery.items', a)).id],
    });
    const copy = messages[0].originalContentUrl.replace(server.url, '');
    expect(await statuses(copy, a)).toEqual([200]);
    forged.push(copy.split('?')[0], copy.replace(/[0-9a-f]{32}/, theirs.id));
    const { number } = await row('shop.documents join shop.orders o on o.id = order_id', a);
    const { id } = await row('shop.orders', admin);
    forged.push((await ask(admin, 'checkout/documentLink', { id, number })).path);
    for (const path of forged) expect(await statuses(path, admin, staff.admin)).toEqual([410, 410]);
  });

  test.each(Object.keys(areas))('reads and changes nothing in %s', async (area) => {
    const [owner, stranger] = parties[area] ?? [a, admin];
    const answer = expect.stringMatching(/not_found$|^forbidden$|^not_in_community$/);
    for (const [path, input, outcome] of await areas[area]()) {
      const sentBy = (who) => observe(who, path, typeof input === 'function' ? input(who) : input);
      const theirs = await sentBy(stranger);
      expect.soft(theirs, path).toEqual({ answer, changed: [], ...outcome });
      // Or the ids might be nobody's.
      expect.soft(await sentBy(owner), `${path} for its owner`).not.toEqual(theirs);
      tried.push(path);
    }
  });

  test('has been tried on every call whose input could name something of theirs', () => {
    const open = calls.filter(({ access, input }) => access !== 'staff' && input !== nothing);
    const untried = open.filter(({ path }) => !tried.includes(path) && !SHARED.includes(path));
    expect(untried.map(({ path }) => path).sort()).toEqual(WITHOUT_IDS.toSorted());
    for (const { path, input } of untried) {
      const fields = JSON.stringify(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }));
      expect(fields, path).not.toMatch(/"(ids?|key|reference|\w+Ids?)":/);
    }
  });

  test('finds every plain route accounted for', async () => {
    const app = Fastify();
    const found = new Set();
    app.addHook('onRoute', ({ url }) => void found.add(url.replace('/api/v1/', '')));
    for (const { name, routes, downloads = [] } of server.modules) {
      for (const download of downloads) download.serve(app, server.db);
      if (routes && name !== 'stand-ins')
        await app.register(async (scope) => routes(scope, server));
    }
    expect([...found].sort()).toEqual(Object.values(ROUTES).flat().sort());

    for (const path of ROUTES.bySealedLink)
      expect((await http(a, `/api/v1/${path}?token=made-up`)).status).toBe(410);
    for (const path of ROUTES.forStaff) {
      const post = async (who) =>
        (await http(who, `/api/v1/${path}`, { method: 'POST', body: 'a' })).status;
      expect([await post(a), await post(staff.kyc)]).toEqual([401, 403]);
    }
  });

  test('and staff without the role cannot see or close a request or an alert about them', async () => {
    const asker = staff.support;
    const subject = `member:${a.id}`;
    await ask(asker, 'linepx/support/requestPasswordClearing', { memberId: a.id, reason: 'Lost' });
    const alert = { kind: 'test', subject, text: { th: 'ก', en: 'A' }, roles: ['support'] };
    await server.db.transaction((tx) => alertStaff(tx, alert));
    for (const [list, close, field] of [
      ['staff/approvals', 'staff/declineApproval', 'approvalId'],
      ['staff/alerts', 'staff/acknowledgeAlert', 'alertId'],
    ]) {
      const [{ id }] = (await ask(asker, list)).items;
      expect((await ask(staff.shop, list)).items).toEqual([]);
      const theirs = await observe(staff.shop, close, { [field]: id });
      expect(theirs).toEqual({ answer: 'not_found', changed: [] });
    }
  });
});
