import { randomUUID } from 'node:crypto';
import { engines, openTestDb } from '@krapao/db/testing';
import { onEvent, startJobs } from '@krapao/jobs';
import { readJobs } from '@krapao/jobs/testing';
import { createTestClock, localeProblems } from '@krapao/testing';
import { defineServerTexts } from '@krapao/texts';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import * as ledger from '.';
import { auditLedger } from './audit';
import { UnclearedOutflow } from './clearance';
import en from './locales/en.json';
import th from './locales/th.json';

const textsWith = (gift) =>
  defineServerTexts({
    th: { ledger: { reasons: { gift: 'ของขวัญ' }, accounts: { 'gifts-paid': 'ของขวัญที่จ่าย' } } },
    en: { ledger: { reasons: { gift }, accounts: { 'gifts-paid': 'Gifts paid' } } },
  });
const { gift } = ledger.declareReasons(textsWith('Gift'), ['gift']);
const accountNames = ledger.declareAccounts(textsWith('Gift'), ['gifts-paid']);
const { fee, refund } = ledger.commonReasons;

describe('terms', () => {
  test('a declared name has its texts, and any other is spelt out', () => {
    expect(ledger.reasonText('gift')).toEqual({ th: 'ของขวัญ', en: 'Gift' });
    expect(ledger.accountText('gifts-paid').en).toBe('Gifts paid');
    expect(ledger.reasonText('gift_card')).toEqual({ th: 'Gift card', en: 'Gift card' });
  });

  test('two libraries share a name only where their texts agree', () => {
    expect(ledger.declareReasons(textsWith('Gift'), ['gift'])).toEqual({ gift: 'gift' });
    expect(() => ledger.declareReasons(textsWith('Bribe'), ['gift'])).toThrow('already knows gift');
  });

  test('the ledger’s own are in both languages', () => {
    expect(localeProblems({ th, en })).toEqual([]);
  });
});

describe.each(engines())('on %s', (engine) => {
  const clock = createTestClock();
  const options = { automatic: false, onError: vi.fn() };
  let db, operator;
  beforeAll(async () => {
    db = await openTestDb([ledger.ledgerModule], { engine, clock });
    await (await startJobs(db, [], options)).stop();
    operator = await db.transaction((tx) =>
      ledger.systemAccount(tx, 'baht', accountNames['gifts-paid']),
    );
  });
  afterAll(async () => expect(await auditLedger(db).finally(() => db.close())).toEqual([]));

  const post = (posting) => db.transaction((tx) => ledger.post(tx, { reason: gift, ...posting }));
  const hold = (request) =>
    db.transaction((tx) => ledger.placeHold(tx, { reason: gift, ...request }));
  const availableOn = async (id) => (await ledger.readAccount(db, id)).available;
  const cleared = (accountId, amount) => ledger.clearDebits([{ accountId, amount }]);

  async function funded(amount, ownerId = randomUUID()) {
    const to = await ledger.openAccount(db, { ownerId, asset: 'baht', name: 'wallet' });
    await post({ moves: [{ from: operator, to, amount }] });
    return to;
  }

  test('an undeclared reason is refused on a journal, a move, a hold and a reversal', async () => {
    const to = await funded(10);
    const move = { from: operator, to, amount: 1 };
    const { id } = await post({ moves: [move] });
    for (const attempt of [
      () => post({ reason: 'tip', moves: [move] }),
      () => post({ moves: [{ ...move, reason: 'tip' }] }),
      () => hold({ accountId: to, amount: 1, kind: 'lock', reason: 'tip' }),
      () => db.transaction((tx) => ledger.reverse(tx, id, { reason: 'tip' })),
    ])
      await expect(attempt()).rejects.toThrow('No library declares the ledger reason tip');
    expect(await availableOn(to)).toBe(11);
  });

  test('an owned account pays no more than was cleared for it', async () => {
    const from = await funded(100);
    const to = await funded(100);
    const moves = [
      { from, to, amount: 10 },
      { from, to: operator, amount: 2, reason: fee },
    ];
    for (const clearance of [undefined, cleared(from, 11), cleared(to, 12)]) {
      // Caught inside the transaction, which then commits: nothing may have been written.
      const error = await db.transaction((tx) =>
        ledger.post(tx, { reason: gift, moves, clearance }).catch((thrown) => thrown),
      );
      expect(error).toBeInstanceOf(UnclearedOutflow);
    }
    expect(await availableOn(from)).toBe(100);
    await post({ moves, clearance: cleared(from, 12) });
    await post({ moves, clearance: ledger.BY_OPERATOR });
    expect(await availableOn(from)).toBe(76);
  });

  test('a fee out of what the same journal brings needs no clearance', async () => {
    const payee = await funded(1);
    const sale = { from: operator, to: payee, amount: 10 };
    await post({ moves: [sale, { from: payee, to: operator, amount: 1, reason: fee }] });
    expect(await availableOn(payee)).toBe(10);
  });

  test('a hold is cleared when it is placed, and a lock is never posted', async () => {
    const accountId = await funded(100);
    const pay = ({ id }) =>
      db.transaction((tx) => ledger.postHold(tx, id, [{ to: operator, amount: 10 }]));
    await expect(hold({ accountId, amount: 10 })).rejects.toThrow(UnclearedOutflow);
    await expect(pay(await hold({ accountId, amount: 10, kind: 'lock' }))).rejects.toThrow(
      UnclearedOutflow,
    );
    await pay(await hold({ accountId, amount: 10, clearance: cleared(accountId, 10) }));
    expect(await ledger.readAccount(db, accountId)).toMatchObject({ balance: 90, held: 10 });
  });

  test('while nobody listens, a posting is one statement and queues nothing', async () => {
    const to = await funded(1);
    await db.transaction(async (tx) => {
      const query = vi.spyOn(tx, 'query');
      await ledger.post(tx, { reason: gift, moves: [{ from: operator, to, amount: 1 }] });
      expect(query).toHaveBeenCalledOnce();
    });
    expect(await readJobs(db)).toEqual([]);
  });

  test('a listener hears each journal that commits, once, with both sides of its moves', async () => {
    const from = await funded(100, 'payer');
    const heard = [];
    const listener = onEvent(ledger.valueMoved, 'test.moved', async (_tx, one) => heard.push(one));
    const jobs = await startJobs(db, [listener], options);
    const paying = {
      reason: gift,
      source: 'order:1',
      details: { note: 'Private' },
      clearance: ledger.BY_OPERATOR,
      moves: [
        { from, to: operator, amount: 10 },
        { from, to: operator, amount: 2, reason: fee },
      ],
    };

    const at = new Date('2030-01-01T00:00:00Z');
    const journal = await db.transaction((tx) => ledger.post(tx.at(at), paying));
    const undone = await db.transaction((tx) => ledger.reverse(tx, journal.id, { reason: refund }));
    const held = await hold({ accountId: from, amount: 5, clearance: cleared(from, 5) });
    await db.transaction((tx) => ledger.postHold(tx, held.id, [{ to: operator, amount: 4 }]));
    const rolledBack = db.transaction(async (tx) => {
      await ledger.post(tx, paying);
      throw new Error('Changed its mind');
    });
    await expect(rolledBack).rejects.toThrow('Changed its mind');
    await expect(post({ ...paying, moves: [{ from, to: operator, amount: 999 }] })).rejects.toThrow(
      'insufficient',
    );
    await jobs.drain();
    await jobs.stop();

    const move = {
      asset: 'baht',
      from: { accountId: from, ownerId: 'payer', name: 'wallet' },
      to: { accountId: operator, ownerId: null, name: 'gifts-paid' },
    };
    expect(heard.toSorted((a, b) => a.journalId - b.journalId)).toEqual([
      {
        journalId: journal.id,
        reference: journal.reference,
        reason: 'gift',
        source: 'order:1',
        reversesId: null,
        at: at.toISOString(),
        moves: [
          { ...move, amount: 10, reason: 'gift' },
          { ...move, amount: 2, reason: 'fee' },
        ],
      },
      expect.objectContaining({ journalId: undone.id, reversesId: journal.id }),
      expect.objectContaining({
        reference: held.reference,
        moves: [{ ...move, amount: 4, reason: 'gift' }],
      }),
    ]);
  });
});
