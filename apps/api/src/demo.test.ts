import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { DEMO_MEMBER_IDS, DEMO_PIN, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn, readInbox } from '@krapao/messaging/stand-in';
import { getBalance } from '@krapao/points/contract';
import { getStore, listQrs, listMyStores, payStore } from '@krapao/pos/contract';
import { getCard } from '@krapao/wallet/contract';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());

async function logIn(who) {
  const token = await startSession(server.db, DEMO_MEMBER_IDS[who]);
  return (call, input = {}) => server.call(call, input, { token });
}

async function lineMessages() {
  await server.runJobs();
  return readInbox(server.db, 'line-messaging');
}

test('the demo’s history sends no message', async () => {
  expect(await lineMessages()).toEqual([]);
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
  const [call, unit] = purse === 'card' ? [getCard, 'Satang'] : [getBalance, 'Hundredths'];
  const balance = await (await logIn(who))(call);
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
  const owner = await logIn('merchant');
  const buyer = await logIn('verified');
  const onCard = async () => (await owner(getCard)).ledgerSatang;
  const limit = (await onCard()) + 965;
  const settings = server.modules.flatMap((module) => module.settings ?? []);
  await server.set(
    settings.find(({ key }) => key === 'wallet.balanceLimit'),
    limit,
  );
  const [{ storeId }] = (await owner(listMyStores)).stores;
  const { standingCode: code } = await owner(listQrs, { storeId });
  const position = { ...(await owner(getStore, { storeId })).position, accuracyMetres: 5 };
  const pay = (amountSatang, source) =>
    buyer(payStore, { code, position, amountSatang, choice: { source }, pinCode: DEMO_PIN });

  await expect(pay(1002, 'card')).rejects.toMatchObject({ code: 'store_card_full' });
  await expect(pay(1003, 'card')).rejects.toMatchObject({ code: 'store_card_full' });
  expect(await lineMessages()).toMatchObject([{ to: 'demo-merchant' }]);
  await pay(1000, 'card');
  await pay(1000, 'points');
  expect(await onCard()).toBe(limit);
});
