import { setRestoreHold } from '@krapao/http';
import { readRecords } from '@krapao/http/stand-in';
import { sealAs2c2p, TWOC2P_SANDBOX } from '@krapao/payments/server/stand-in';

import { startReplay } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { getWithdrawalTerms, quoteWithdrawal, withdraw } from '../../contract';
import { bootWallet } from '../../testing';
import { PAYOUT_CODES } from './2c2p-codes';
import { twoC2pPayouts } from './2c2p-payouts';
import { payoutFollower } from './follow-payout';
import { NOTIFICATION_PATH } from './gateway';

const server = await bootWallet();
const replay = await startReplay();
afterAll(() => server.stop().finally(replay.stop));
const { db } = server;
const gateway = twoC2pPayouts({
  ...server,
  env: { ...server.env, TWOC2P_PAYOUT_URL: replay.url },
});

/** ฿500 of ฿1,000, not yet sent. */
async function withdrawal() {
  const holder = await server.addHolder(100_000);
  const accountId = await server.addAccount(holder);
  const input = { accountId, amountSatang: 50_000, pinCode: holder.pin };
  const { transactionId: id } = await holder.call(withdraw, input);
  const row = async () => (await db.query('select * from wallet.payouts where id = $1', [id]))[0];
  const state = async () => [(await row()).status, await holder.balance()];
  return { id, requestID: (await row()).request_id, state };
}
const HELD = ['pending', 48_800];
const FREED = ['fail', 100_000];

test.each([
  ...['8109', '8111', '8112', '8115', '8132', '8501'].map((code) => [code, FREED]),
  ...['8105', '8127', '8197', '8198', '8199', '8200', '8201'].map((code) => [code, HELD]),
  // A code of the card gateway means nothing here.
  ['9004', HELD],
])('a request that gets %s leaves %j', async (respCode, expected) => {
  const { id, requestID, state } = await withdrawal();
  replay.answerWith(() => sealAs2c2p({ requestID, respCode }));
  await payoutFollower(server.keys, gateway)(db, id);
  expect(await state()).toEqual(expected);
});

test('every listed code has its outcome, and only a refusal of a request needs no signature', async () => {
  const requestId = crypto.randomUUID();
  const beneficiary = { type: 'bank', bankCode: '004', number: '1234567890' };
  const request = { requestId, amountSatang: 100, beneficiary, at: new Date() };
  const outcomes = {
    done: /^paid$/,
    refused: /^(rejected|refused|returned)$/,
    pending: /^accepted$/,
    unknown: /^(unknown|timed_out)$/,
  };
  for (const [verdict, codes] of Object.entries(PAYOUT_CODES)) {
    for (const respCode of codes) {
      replay.answerWith(() => sealAs2c2p({ requestID: requestId, respCode }));
      expect((await gateway.send(request)).outcome, respCode).toMatch(outcomes[verdict]);
      replay.answerWith(() => ({ requestID: requestId, respCode }));
      expect((await gateway.inquire(requestId)).outcome, respCode).toMatch(/^(unknown|not_found)$/);
    }
  }
  replay.answerWith(() => ({ respCode: '8109', respDesc: 'Invalid Beneficiary Name' }));
  expect((await gateway.send(request)).outcome).toBe('rejected');
  replay.answerWith(() => sealAs2c2p({ requestID: crypto.randomUUID(), respCode: '8109' }));
  expect((await gateway.send(request)).outcome).toBe('unknown');
});

test.each(['8103', '8104', '8106', '8115', '8117'])(
  'an inquiry that is turned away with %s frees nothing',
  async (respCode) => {
    const { id, requestID, state } = await withdrawal();
    for (const code of ['8101', respCode]) {
      replay.answerWith(() => sealAs2c2p({ requestID, respCode: code }));
      await payoutFollower(server.keys, gateway)(db, id);
    }
    expect(await state()).toEqual(HELD);
  },
);

test.each([
  ['plain JSON', 'application/json', (fields) => fields],
  ['plain JSON as text', 'text/plain', (fields) => fields],
  ['a signed token', 'application/json', sealAs2c2p],
  ['a signed token as text', 'text/plain', sealAs2c2p],
])('a notification in %s prompts an inquiry, and is not believed', async (_shape, type, wrap) => {
  await server.bank('mode', { mode: 'wait' });
  const { id, requestID, state } = await withdrawal();
  await server.runJobs();
  async function notify(respCode) {
    const body = JSON.stringify(await wrap({ requestID, respCode }));
    const headers = { 'content-type': type, 'x-signature': 'unknown' };
    const { status } = await fetch(server.url + NOTIFICATION_PATH, {
      method: 'POST',
      headers,
      body,
    });
    await server.runJobs();
    return [status, ...(await state())];
  }
  await server.bank('decide', { UTR: id, result: 'pay', notify: false });
  expect(await notify('8102')).toEqual([200, 'success', 48_800]);
  await server.bank('decide', { UTR: id, result: 'return', notify: false });
  expect(await notify('8126')).toEqual([200, 'refund', 100_000]);
});

test('after a restore nothing is sent until the release, and what had left is found', async () => {
  await server.bank('mode', { mode: 'wait' });
  const hold = (isHeld) => db.transaction((tx) => setRestoreHold(tx, isHeld, 'test'));
  const atBank = ({ id }) => readRecords(db, '2c2p-payouts', { UTR: id });
  const left = await withdrawal();
  await server.runJobs();
  await server.bank('decide', { UTR: left.id, result: 'pay', notify: false });
  await db.query('update wallet.payouts set sends = 0 where id = $1', [left.id]);
  const unsent = await withdrawal();
  async function sweep() {
    await server.runSchedule('wallet.sweep-payouts');
    await server.runJobs();
  }

  await hold(true);
  await sweep();
  expect([await left.state(), await atBank(unsent)]).toEqual([['success', 48_800], []]);
  await hold(false);
  await sweep();
  expect(await atBank(unsent)).toHaveLength(1);
});

test('without a bank code for PromptPay, only a bank account can be withdrawn to', async () => {
  const lacking = await bootWallet(undefined, { ...TWOC2P_SANDBOX, TWOC2P_URL: replay.url });
  onTestFinished(() => lacking.stop());
  const holder = await lacking.addHolder(100_000);
  const order = { amountSatang: 50_000, pinCode: holder.pin };
  const byPromptPay = { ...order, accountId: await lacking.addAccount(holder) };
  await refused(holder.call(quoteWithdrawal, byPromptPay), 'payout_unavailable');
  await refused(holder.call(withdraw, byPromptPay), 'payout_unavailable');
  expect(await holder.balance()).toBe(100_000);
  expect((await holder.call(getWithdrawalTerms, {})).accountTypes).toEqual(['bank']);

  const bank = { type: 'bank', bankCode: '004', number: '1234567890' };
  await holder.call(withdraw, { ...order, accountId: await lacking.addAccount(holder, bank) });
  expect(await holder.balance()).toBe(48_800);
});
