import { pileUp } from '@krapao/db/testing';
import { hasPostgres } from '@krapao/testing';
import { requestOutcome } from '@krapao/protocol';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { getCard, linkCard, openCard, requestLinkOtp, topUp, transfer } from '../../contract';
import { bootWallet } from '../../testing';
import { activationCodeOf, issueBatch } from '../printed-card/batches';
import { transferBetweenCards } from './transfer-between-cards';

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  let server;
  beforeAll(async () => (server = await bootWallet('postgres')));
  afterAll(() => server.stop());

  const times = (count, work) =>
    Promise.all(Array.from({ length: count }, (_, index) => work(index)));
  const send = (from, to, amountSatang, idempotencyKey) =>
    server.send(
      transfer.path,
      { toCardNo: to.cardNo, amountSatang, pinCode: from.pin },
      { token: from.token, idempotencyKey },
    );
  const waitingOnLocks = async () =>
    (
      await server.db.query(
        `select count(*) from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database() and query not like '%secrets%'`,
      )
    )[0].count;

  /** PIN checks queue, which spaces one member's requests out until their accounts are held. */
  const behindCards = (holders, count, start) => {
    const ids = holders.map(({ accountId }) => accountId).join();
    return pileUp(
      server.db,
      `select from ledger.accounts where id in (${ids}) for no key update`,
      count,
      start,
    );
  };

  test('fifty parallel confirms post once, and a later retry gets the first receipt', async () => {
    const from = await server.addHolder(100_000);
    const to = await server.addHolder();
    const replies = await behindCards([from], 15, () =>
      times(50, () => send(from, to, 1999, 'one-key')),
    );
    replies.push(await send(from, to, 1999, 'one-key'));

    expect(new Set(replies.map(({ status_code }) => status_code))).toEqual(new Set(['200']));
    expect(new Set(replies.map(({ data }) => data.transactionId)).size).toBe(1);
    expect([await from.balance(), await to.balance()]).toEqual([98_001, 1999]);
    expect(await server.lineMessagesOf(to.lineUserId)).toHaveLength(1);
  });

  test('twenty parallel ฿10 debits of ฿100 give exactly ten', async () => {
    const from = await server.addHolder(10_000);
    const to = await server.addHolder();
    const replies = await behindCards([from], 20, () => times(20, () => send(from, to, 1000)));
    expect(replies.map(({ code = 'sent' }) => code).sort()).toEqual([
      ...Array(10).fill('balance_insufficient'),
      ...Array(10).fill('sent'),
    ]);
    expect([await from.balance(), await to.balance()]).toEqual([0, 10_000]);
  });

  test('A→B beside B→A all finish', async () => {
    const a = await server.addHolder(10_000);
    const b = await server.addHolder(10_000);
    const replies = await behindCards([a, b], 20, () =>
      times(20, (i) => (i % 2 ? send(a, b, 100) : send(b, a, 300))),
    );
    expect(replies.filter(({ code }) => code)).toEqual([]);
    expect([await a.balance(), await b.balance()]).toEqual([12_000, 8000]);
  });

  test('no debit that was under way commits after a freeze', async () => {
    const from = await server.addHolder(10_000);
    const to = await server.addHolder();
    const freeze = `update ledger.accounts set status = 'frozen' where id = ${from.accountId}`;
    const replies = await pileUp(server.db, freeze, 10, () => times(10, () => send(from, to, 100)));
    expect(new Set(replies.map(({ code }) => code))).toEqual(new Set(['card_frozen']));
    expect(await from.call(getCard, {})).toMatchObject({
      status: 'Frozen',
      availableSatang: 10_000,
    });
  });

  test('nor after staff lock the member', async () => {
    const from = await server.addHolder(10_000);
    const to = await server.addHolder();
    const lock = `update member.members set status = 'locked' where id = '${from.id}'`;
    expect(await pileUp(server.db, lock, 1, () => send(from, to, 100))).toMatchObject({
      code: 'account_locked',
    });
  });

  test('asking about a transfer that is under way waits for its outcome', async () => {
    const from = await server.addHolder(10_000);
    const to = await server.addHolder();
    const [reply, outcome] = await behindCards([from], 2, async () => {
      const sending = send(from, to, 100, 'slow');
      await vi.waitFor(async () => expect(await waitingOnLocks()).toBe(1), 30_000);
      return Promise.all([sending, from.call(requestOutcome, { idempotencyKey: 'slow' })]);
    });
    expect(outcome).toEqual({ done: true, result: reply.data });
  });

  test('parallel senders never take a card past its limit', async () => {
    const to = await server.addHolder(19_999_700);
    const senders = await times(8, () => server.addHolder(100));
    const order = (from) => ({ memberId: from.id, toCardNo: to.cardNo, amountSatang: 100 });
    const pay = (from) => server.db.transaction((tx) => transferBetweenCards(tx, order(from)));
    await behindCards([to], 8, () => Promise.allSettled(senders.map(pay)));
    expect(await to.balance()).toBe(20_000_000);
  });

  test('parallel top-ups with points never take a card past its limit', async () => {
    const holder = await server.addHolder(19_996_000, {}, 100_000);
    const input = { amountSatang: 2000, choice: { source: 'points' }, pinCode: holder.pin };
    await behindCards([holder], 5, () =>
      times(5, () => holder.call(topUp, input).catch(() => null)),
    );
    expect([await holder.balance(), (await holder.balances()).points]).toEqual([
      20_000_000, 96_000,
    ]);
  });

  test('of two members who link one printed card, one gets it', async () => {
    await server.db.transaction((tx) => issueBatch(tx, 'Race', 1));
    const [{ card_no: cardNo }] = await server.db.query('select card_no from wallet.printed_cards');
    const card = { cardNo, activationCode: activationCodeOf(server.keys, cardNo) };
    const links = await times(2, async () => {
      const holder = await server.addHolder();
      const { otpRef } = await holder.call(requestLinkOtp, card);
      const otpPin = await server.otpOf(holder.mobile);
      return () => server.send(linkCard.path, { ...card, otpRef, otpPin }, holder);
    });
    const lock = 'select from wallet.printed_cards for no key update';
    const replies = await pileUp(server.db, lock, 2, () => times(2, (index) => links[index]()));
    expect(replies.map(({ code = 'linked' }) => code).sort()).toEqual([
      'linked',
      'printed_card_used',
    ]);
  });

  test('parallel taps open one card', async () => {
    const member = await server.addMember();
    const cards = await times(10, () => member.call(openCard, {}));
    expect(new Set(cards.map(({ cardNo }) => cardNo)).size).toBe(1);
  });
});
