import { pileUp } from '@krapao/db/testing';
import { auditModules } from '@krapao/http';
import { LedgerRefusal } from '@krapao/ledger';
import { Refusal } from '@krapao/protocol';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { outcomeOf } from '@krapao/testing/refusals';
import { addMs, DAY_MS, HOUR_MS, startOfBangkokDay } from '@krapao/thai';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { agreeToRefund, disputeSale, reportScam, setLimit } from '../../contract';
import { closeCase, requestForcedRefund, requestReturn } from '../../contract/desk';
import { bootCare } from '../../testing';

const server = await bootCare(hasPostgres() ? 'postgres' : undefined);
afterAll(() => server.stop());
const { db, clock, addPerson, transfer } = server;
clock.advance(addMs(startOfBangkokDay(clock.now()), DAY_MS + HOUR_MS) - clock.now());

const report = (victim, transactionId, call = reportScam) =>
  victim.call(call, { transactionId, pinCode: victim.pin });
const cardOf = async (person) => (await person.balances()).card;
const pair = async () => [await addStaff(server, 'risk'), await addStaff(server, 'risk')];

/** Only a lack of money may stop a payment: a deadlock fails the test. */
const unlessRefused = (payment) =>
  payment.catch((error) => {
    if (!(error instanceof Refusal || error instanceof LedgerRefusal)) throw error;
  });

test('over random graphs with loops and parallel spending, holds stay within the report and end once', async () => {
  const CROWD = 5;
  const payment = fc.record({
    way: fc.constantFrom('card', 'card', 'card', 'points', 'sale', 'convert', 'withdraw'),
    // Most leave the first receiver, and some go back to the victim.
    from: fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 4),
    step: fc.integer({ min: 1, max: CROWD }),
    amount: fc.integer({ min: 10, max: 700 }),
  });
  const story = fc.record({
    purse: fc.constantFrom('card', 'card', 'points'),
    amount: fc.integer({ min: 100, max: 2000 }),
    own: fc.array(fc.nat(400), { minLength: CROWD, maxLength: CROWD }),
    before: fc.array(payment, { minLength: 6, maxLength: 16 }),
    during: fc.array(payment, { minLength: 3, maxLength: 8 }),
    after: fc.array(payment, { maxLength: 5 }),
    endings: fc.subarray(['return', 'reject', 'lapse'], { minLength: 1 }),
  });
  let onwardHolds = 0;

  const property = fc.asyncProperty(
    story,
    async ({ purse, amount, own, before, during, after, endings }) => {
      const everyone = await Promise.all([
        ...own.map((funds) => addPerson(funds, funds)),
        addPerson(amount, amount),
      ]);
      const victim = everyone[CROWD];
      function pay({ way, from, step, amount: sum }) {
        const payer = everyone[from];
        const payee = everyone[(from + step) % (CROWD + 1)];
        const ways = {
          sale: () => server.buy(payer, payee, sum),
          convert: () => server.convert(payer, sum),
          withdraw: () => server.withdraw(payer, sum),
        };
        return unlessRefused(ways[way]?.() ?? transfer(payer, payee, sum, { purse: way }));
      }
      const reported = await transfer(victim, everyone[0], amount, { purse });
      for (const one of before) await pay(one);
      const [{ caseId }] = await Promise.all([
        report(victim, reported),
        report(victim, reported),
        ...during.map(pay),
      ]);

      // From the ledger alone.
      async function expectWithinReport() {
        const [{ taken, overdrawn }] = await db.query(
          `select ((select coalesce(sum(amount), 0) from ledger.holds where source = $1 and status = 'reserved')
           + (select coalesce(sum(e.amount), 0) from ledger.entries e join ledger.journals j on j.id = e.journal_id
              where j.source = $1 and e.account_id = $2))::int as taken,
           (select count(*) from ledger.accounts where owner_id is not null and balance < held)::int as overdrawn`,
          [`case:${caseId}`, victim.accounts[purse]],
        );
        expect(taken).toBeLessThanOrEqual(amount);
        expect(overdrawn).toBe(0);
      }
      await expectWithinReport();
      await Promise.all([...after.map(pay), server.runSchedule('care.tend-claims')]);
      await server.runSchedule('care.tend-claims');
      await expectWithinReport();

      if (endings.includes('lapse')) clock.advance(4 * HOUR_MS);
      const [asker, approver] = await pair();
      const isAsked =
        endings.includes('return') &&
        (await outcomeOf(asker.call(requestReturn, { caseId, reason: 'Scam' }))) === 'accepted';
      const outcomes = await Promise.all([
        isAsked && outcomeOf(approveLatest(approver)),
        endings.includes('reject') &&
          outcomeOf(asker.call(closeCase, { caseId, outcome: 'rejected', text: 'No' })),
        server.runSchedule('care.tend-claims'),
      ]);
      expect(outcomes.filter(Boolean).sort()).toEqual(
        ['accepted', 'case_changed'].slice(0, outcomes.filter(Boolean).length),
      );
      await expectWithinReport();

      clock.advance(3 * DAY_MS);
      await server.runSchedule('care.tend-claims');
      // A hold that ended twice, or never, would leave an account's held amount off zero.
      expect(await db.query('select id from ledger.accounts where held <> 0')).toEqual([]);
      expect(await auditModules(db, server.modules)).toEqual([]);
      onwardHolds = (await db.query('select from care.holds where hop > 0')).length;
    },
  );
  await fc.assert(property, { numRuns: 15, endOnFailure: true });
  expect(onwardHolds).toBeGreaterThan(0);
}, 120_000);

test('what the receiver sent back, before or after the report, is not recalled again', async () => {
  const victim = await addPerson(1000);
  const receiver = await addPerson(5000);
  const reported = await transfer(victim, receiver, 1000);
  await transfer(receiver, victim, 300);
  const { caseId, heldSatang } = await report(victim, reported);
  expect(heldSatang).toBe(700);

  const [asker, approver] = await pair();
  await asker.call(requestReturn, { caseId, reason: 'Scam' });
  await transfer(receiver, victim, 200);
  await approveLatest(approver);
  expect([await cardOf(victim), await cardOf(receiver)]).toEqual([1000, 5000]);
});

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  const behind = ({ accounts }, count, start) =>
    pileUp(
      db,
      `select from ledger.accounts where id = ${accounts.card} for no key update`,
      count,
      start,
    );

  test('parallel payments never pass the daily limit, and one face check serves one of them', async () => {
    const payer = await addPerson(5000);
    const rich = await addPerson(20_000_000);
    const other = await addPerson();
    await payer.call(setLimit, { limitSatang: 500 });
    const times = (count, work) => () =>
      Promise.all(Array.from({ length: count }, () => outcomeOf(work())));
    await behind(
      payer,
      8,
      times(8, () => transfer(payer, other, 100)),
    );
    expect(await cardOf(other)).toBe(500);

    await db.query(
      `insert into care.face_checks (member_id, status, turns, begun_at, usable_until) values ($1, 'passed', '[]', $2, $3)`,
      [rich.id, clock.now(), addMs(clock.now(), HOUR_MS)],
    );
    const outcomes = await behind(
      rich,
      3,
      times(3, () => transfer(rich, other, 5_000_000)),
    );
    expect(outcomes.sort()).toEqual(['accepted', 'outflow_refused', 'outflow_refused']);
  });

  test('money that is running away is held on one side or the other', async () => {
    const [victim, mule, ...friends] = await Promise.all(
      [400, 0, 0, 0, 0, 0].map((card) => addPerson(card)),
    );
    const reported = await transfer(victim, mule, 400);
    const [{ heldSatang }] = await behind(mule, 5, () =>
      Promise.all([
        report(victim, reported),
        ...friends.map((to) => unlessRefused(transfer(mule, to, 100))),
      ]),
    );
    expect([heldSatang, ...(await Promise.all([mule, ...friends].map(cardOf)))]).toEqual([
      400, 0, 0, 0, 0, 0,
    ]);
  });

  test('of two reports at once, one waits for review', async () => {
    const victim = await addPerson(200);
    const other = await addPerson();
    const sent = [await transfer(victim, other, 100), await transfer(victim, other, 100)];
    const outcomes = await behind(other, 2, () =>
      Promise.all(sent.map((id) => outcomeOf(report(victim, id)))),
    );
    expect(outcomes.sort()).toEqual(['accepted', 'report_pending']);
  });

  test('a dispute that its owner and staff refund at once is refunded once', async () => {
    const buyer = await addPerson(1000);
    const owner = await addPerson(5000);
    const { caseId } = await report(buyer, await server.buy(buyer, owner, 1000), disputeSale);
    await db.query('update care.claims set answer_by = paid_at where answer_by is not null');
    const [asker, approver] = await pair();
    await asker.call(requestForcedRefund, { caseId, reason: 'No answer' });
    const outcomes = await behind(owner, 2, () =>
      Promise.all(
        [approveLatest(approver), owner.call(agreeToRefund, { caseId, pinCode: owner.pin })].map(
          outcomeOf,
        ),
      ),
    );
    expect(outcomes.filter((outcome) => outcome === 'accepted')).toHaveLength(1);
    expect([await cardOf(buyer), await cardOf(owner)]).toEqual([1000, 5000]);
  });
});
