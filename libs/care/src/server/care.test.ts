import { publish } from '@krapao/jobs';
import {
  approveOutflow,
  memberVerified,
  sealIdentity,
  startCoolingOff,
  startSession,
  updateMember,
} from '@krapao/member/server';
import { readBankCardMoney } from '@krapao/payments/server';
import { urlPathOf } from '@krapao/protocol';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { localeProblems } from '@krapao/testing';
import { outcomeOf, refused } from '@krapao/testing/refusals';
import {
  addMs,
  bangkokDay,
  bangkokMonth,
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  startOfBangkokDay,
} from '@krapao/thai';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import consoleEn from '../console/locales/en.json';
import consoleTh from '../console/locales/th.json';
import * as member from '../contract';
import * as desk from '../contract/desk';
import * as page from '../contract/member-page';
import * as risk from '../contract/risk';
import { bootCare, judgeMonth } from '../testing';
import en from '../web/locales/en.json';
import th from '../web/locales/th.json';

const highRisk = new Set();
let score = 99;
const server = await bootCare(undefined, {
  isHighRisk: async (_db, id) => highRisk.has(id),
  ownerOfQr: async (_db, code) => code,
  verifiedFace: { selfieOf: async () => undefined, compare: async () => score },
});
afterAll(() => server.stop());
const { db, clock, addPerson, transfer, buy } = server;

let support, officer, colleague;
async function hireStaff() {
  [support, officer, colleague] = [
    await addStaff(server, 'support'),
    await addStaff(server, 'risk'),
    await addStaff(server, 'risk'),
  ];
}
/** Sessions end meanwhile, so those who go on log in again. */
async function wait(ms, ...people) {
  clock.advance(ms);
  for (const person of people) {
    person.token = await startSession(db, person.id);
    person.call = (call, input) => server.call(call, input, person);
  }
  await hireStaff();
  await server.runSchedule('care.tend-claims');
}
// Early in a day, so that no test meets midnight.
await wait(addMs(startOfBangkokDay(clock.now()), DAY_MS + HOUR_MS) - clock.now());
beforeEach(() => (score = 99));

const baht = (amount) => amount * 100;
const cards = (...people) =>
  Promise.all(people.map(async (person) => (await person.balances()).card));
const people = (...funds) => Promise.all(funds.map((card) => addPerson(card)));
const report = (victim, transactionId, call = member.reportScam) =>
  victim.call(call, { transactionId, pinCode: victim.pin, text: 'It was a trick' });
const fileOf = (caseId) => officer.call(desk.getCase, { caseId });
const casesOf = async ({ id }) => (await officer.call(desk.listCases, { search: id })).items;
async function giveBack(caseId, call = desk.requestReturn) {
  await officer.call(call, { caseId, reason: 'Checked' });
  await refused(approveLatest(officer), 'own_request');
  await approveLatest(colleague);
}

describe('limits', () => {
  test('the limit goes by verification, age and risk rating', async () => {
    const born = (years, days = 0) => {
      const today = bangkokDay(addMs(clock.now(), days * DAY_MS));
      return { birthDate: `${today.slice(0, 4) - years}${today.slice(4)}` };
    };
    const kinds = [{ tier: 'unverified' }, born(15, 1), born(15), born(66, 1), born(66), {}];
    const all = await Promise.all(kinds.map((overrides) => addPerson(0, 0, overrides)));
    highRisk.add(all[5].id);
    const limits = await Promise.all(all.map((one) => one.call(member.getLimits, {})));
    expect(limits.map(({ limitSatang }) => limitSatang / 100)).toEqual([
      5000, 50_000, 200_000, 200_000, 50_000, 50_000,
    ]);
  });

  test('every way out counts, in money and points, until the day turns', async () => {
    const payer = await addPerson(baht(900), baht(900));
    const other = await addPerson();
    await payer.call(member.setLimit, { limitSatang: baht(400) });
    await transfer(payer, other, baht(100));
    await transfer(payer, other, baht(100), { purse: 'points' });
    await buy(payer, other, baht(100));
    await server.convert(payer, baht(300));
    await server.withdraw(payer, baht(100));
    await refused(transfer(payer, other, 1), 'outflow_refused', {
      en: expect.stringContaining('฿400.00'),
    });
    await wait(DAY_MS);
    await transfer(payer, other, baht(400));
  });

  test('a raise and a large transfer each spend a fresh face check', async () => {
    const [payer, other] = await people(baht(200_000), 0);
    await payer.call(member.setLimit, { limitSatang: 0 });
    const raise = (limitSatang) => payer.call(member.setLimit, { limitSatang });
    await refused(raise(baht(200_000)), 'face_check_needed');
    expect(await server.takeFaceCheck(payer)).toBe('passed');
    await refused(raise(baht(200_001)), 'limit_too_high');
    await raise(baht(200_000));

    const preview = () =>
      payer.call(member.previewOutflow, {
        kind: 'transfer',
        asset: 'baht',
        amount: baht(50_000),
        toMemberId: other.id,
      });
    expect(await preview()).toMatchObject({ isFirstPayment: true, face: 'none' });
    await refused(transfer(payer, other, baht(50_000)), 'outflow_refused');
    await transfer(payer, other, baht(50_000) - 1);
    await server.takeFaceCheck(payer);
    expect(await preview()).toMatchObject({ isFirstPayment: false, face: 'passed' });
    await transfer(payer, other, baht(50_000));
    await refused(server.withdraw(payer, baht(50_000)), 'outflow_refused');
    await server.takeFaceCheck(payer);
    await wait(11 * MINUTE_MS);
    await refused(transfer(payer, other, baht(50_000)), 'outflow_refused');
  });

  test.each([
    [null, true, 'accepted'],
    [89, false, 'outflow_refused'],
  ])('with a score of %s an officer decides', async (given, isSamePerson, outcome) => {
    const [payer, other] = await people(baht(50_000), 0);
    score = given;
    expect(await server.takeFaceCheck(payer)).toBe('review');
    await refused(transfer(payer, other, baht(50_000)), 'outflow_refused');
    const [{ checkId }] = await officer.call(risk.listFaceChecks, {});
    expect((await officer.call(risk.getFacePhotos, { checkId })).frames).toHaveLength(3);
    await officer.call(risk.decideFaceCheck, { checkId, isSamePerson });
    expect(await outcomeOf(transfer(payer, other, baht(50_000)))).toBe(outcome);
  });

  test('only a first payment to a store is warned of, and none takes a face check', async () => {
    const [buyer, owner] = await people(100, 0);
    const outflow = { kind: 'payment', asset: 'baht', amount: baht(50_000), toStoreCode: owner.id };
    const preview = () => buyer.call(member.previewOutflow, outflow);
    expect(await preview()).toMatchObject({ isFirstPayment: true, face: null });
    await buy(buyer, owner, 100);
    expect((await preview()).isFirstPayment).toBe(false);
  });

  test('photos from before the turns were drawn do not serve', async () => {
    const payer = await addPerson();
    const frames = await Promise.all(
      [1, 2, 3].map(async () => (await server.upload(payer, member.FACE_FRAME)).id),
    );
    clock.advance(1000);
    const { checkId } = await payer.call(member.beginFaceCheck, {});
    await refused(payer.call(member.finishFaceCheck, { checkId, frames }), 'face_check_not_found');
  });
});

describe('rules', () => {
  test('a pass-through holds withdrawals for a day, says why to risk alone, and is not held against them twice', async () => {
    const [victim, mule] = await people(baht(40_000), 0);
    await transfer(victim, mule, baht(40_000));
    expect(await server.withdraw(mule, baht(1000))).toBeNull();
    const until = await server.withdraw(mule, baht(20_000));
    expect(Math.round((until - clock.now()) / HOUR_MS)).toBe(24);
    expect(await server.withdraw(mule, baht(100))).toEqual(until);

    const [{ caseId }, ...others] = await casesOf(mule);
    expect(others).toEqual([]);
    expect((await fileOf(caseId)).why.en).toMatch(
      /^Quick pass-through: ฿40,000.00 came .* ฿21,000.00/,
    );
    await refused(support.call(desk.getCase, { caseId }), 'case_not_found');
    expect((await support.call(desk.listCases, { search: mule.id })).items).toEqual([]);
    expect((await mule.call(member.listMyCases, {})).items).toEqual([]);

    const trial = await officer.call(risk.tryRule, {
      name: 'pass-through',
      days: 1,
      values: { 'care.passThrough.from': baht(900_000) },
    });
    expect(trial).toMatchObject({
      present: { members: 1, withdrawals: 2 },
      proposed: { members: 0 },
    });
    await officer.call(desk.closeCase, { caseId, outcome: 'rejected', text: 'Sold a motorbike' });
    expect(await server.withdraw(mule, baht(10_000))).toBeNull();
  });

  test('many new senders or receivers hit, but not by tiny amounts, requested shares or sales', async () => {
    const [target, payer, ...strangers] = await people(0, baht(9000), ...Array(8).fill(baht(9000)));
    for (const stranger of strangers) {
      await transfer(stranger, target, baht(499));
      await transfer(stranger, target, baht(600), { requested: true });
      await buy(stranger, target, baht(600));
    }
    await server.runSchedule('care.judge-movements');
    expect(await casesOf(target)).toEqual([]);

    for (const stranger of strangers) {
      await transfer(stranger, target, baht(500));
      await transfer(payer, stranger, baht(500));
    }
    await server.runSchedule('care.judge-movements');
    const whyOf = async (one) => (await fileOf((await casesOf(one))[0].caseId)).why.en;
    expect([await whyOf(target), await whyOf(payer)]).toEqual([
      expect.stringContaining('new senders'),
      expect.stringContaining('new receivers'),
    ]);
    await wait(DAY_MS);
    expect(await server.withdraw(target, baht(1000))).toBeNull();
  });

  test('those to whom a mule fans money out are held, even before the job has run', async () => {
    const [victim, mule, one, two] = await people(baht(8000), 0, 0, 0);
    await transfer(victim, mule, baht(8000));
    for (const next of [one, two]) await transfer(mule, next, baht(4000));
    expect(await server.withdraw(one, baht(4000))).not.toBeNull();
    expect(await server.withdraw(two, baht(1000))).toBeNull();
    expect(await casesOf(mule)).toHaveLength(1);
  });

  test('a store that cashes new buyers’ promotional points or coupons is hit', async () => {
    const owner = await addPerson();
    const pay = async (gift) => {
      const outflow = {
        memberId: (await addPerson()).id,
        kind: 'payment',
        debits: [],
        satang: baht(1500),
        ...gift,
        to: { type: 'member', id: owner.id },
      };
      await db.transaction((tx) => approveOutflow(tx, outflow));
      await server.runSchedule('care.judge-movements');
      return (await casesOf(owner)).length;
    };
    expect(await pay({ promoSatang: baht(1500) })).toBe(0);
    expect(await pay({ promoSatang: baht(1000) })).toBe(0);
    expect(await pay({ satang: baht(1500), couponSatang: baht(1500) })).toBe(0);
    expect(await pay({ satang: baht(1), couponSatang: baht(1500) })).toBe(1);
  });

  test('structuring, and a withdrawal soon after a recovery, hit', async () => {
    const [splitter, recovered] = await people(baht(99_000), baht(9000));
    expect(await server.withdraw(splitter, baht(49_000))).toBeNull();
    expect(await server.withdraw(splitter, baht(49_000))).not.toBeNull();
    await db.transaction((tx) => startCoolingOff(tx, recovered.id, null));
    await wait(25 * HOUR_MS);
    expect(await server.withdraw(recovered, baht(9000))).not.toBeNull();
  });

  test('on a synthetic month the defaults stop most mules and hold few others', () => {
    const { mules, honest, honestHeld } = judgeMonth(1);
    const total = (figure) => mules.reduce((sum, row) => sum + row[figure], 0);
    expect(total('stopped') / total('planted')).toBeGreaterThan(0.9);
    expect(honestHeld / honest).toBeLessThan(0.01);
  });
});

describe('recall', () => {
  test('money is held where it went, in order and for three hops, and an honest seller keeps theirs', async () => {
    const [victim, mule, seller, one, two, three, four, late] = await people(
      1000,
      0,
      50,
      0,
      0,
      0,
      0,
      0,
    );
    const reported = await transfer(victim, mule, 1000);
    await buy(mule, seller, 200);
    await transfer(mule, one, 700);
    await transfer(one, two, 600);
    await transfer(two, three, 500);
    await transfer(three, four, 400);

    const { caseId, heldSatang } = await report(victim, reported);
    expect(heldSatang).toBe(580);
    expect(await cards(mule, seller, one, two, three, four)).toEqual([0, 50, 0, 0, 0, 400]);
    expect(await report(victim, reported)).toMatchObject({ caseId, heldSatang });
    expect((await server.lineMessagesOf(two.lineUserId))[0]).toContain(caseId);
    expect(await two.call(member.getMyCase, { caseId })).toMatchObject({
      role: 'holder',
      held: [{ amount: 100 }],
      claim: null,
      messages: [],
    });
    await refused(four.call(member.getMyCase, { caseId }), 'case_not_found');
    expect(
      (await fileOf(caseId)).trail.map(({ hop, via, worth }) => `${hop} ${via} ${worth}`),
    ).toEqual([
      '0 transfer 1000',
      '1 sale 180',
      '1 transfer 700',
      '2 transfer 600',
      '3 transfer 500',
    ]);

    // Later money is spoken for even before its hold is placed, and only at the first receiver.
    await transfer(four, mule, 300);
    await transfer(four, one, 100);
    await refused(transfer(mule, late, 1), 'outflow_refused');
    await server.runJobs();
    expect(await cards(mule, one)).toEqual([0, 100]);

    await giveBack(caseId);
    expect(await cards(victim, seller)).toEqual([700, 230]);
    await transfer(seller, mule, 230);
    await transfer(one, mule, 100);
    await server.runJobs();
    expect(await cards(victim, mule)).toEqual([1000, 30]);
    await refused(officer.call(desk.requestReturn, { caseId, reason: 'Again' }), 'case_changed');
  });

  test('holds further on lapse unless confirmed, and the first unless extended', async () => {
    const [victim, mule, kept, freed, seller] = await people(400, 0, 0, 0, 0);
    const reported = await transfer(victim, mule, 400);
    for (const to of [kept, freed]) await transfer(mule, to, 100);
    await buy(mule, seller, 100);
    const { caseId } = await report(victim, reported);
    const [, ofKept, , ofSeller] = (await fileOf(caseId)).holds;
    await officer.call(desk.reviewHolds, { caseId, holdIds: [ofKept.holdId], verdict: 'confirm' });
    await officer.call(desk.reviewHolds, {
      caseId,
      holdIds: [ofSeller.holdId],
      verdict: 'implicate',
    });
    await wait(4 * HOUR_MS);
    expect(await cards(mule, kept, freed, seller)).toEqual([0, 0, 100, 0]);
    await support.call(desk.extendHolds, { caseId, policeReference: 'W6801' });
    await wait(6 * DAY_MS);
    await giveBack(caseId);
    expect(await cards(victim)).toEqual([290]);
    await wait(DAY_MS);
    await transfer(freed, mule, 100);
    await transfer(mule, freed, 100);

    const [second, other] = await people(100, 0);
    await report(second, await transfer(second, other, 100));
    await wait(71 * HOUR_MS);
    expect(await cards(other)).toEqual([0]);
    await wait(HOUR_MS);
    expect(await cards(other)).toEqual([100]);
  });

  test('points that became baht come back as points', async () => {
    const victim = await addPerson(0, 500);
    const mule = await addPerson();
    const friend = await addPerson();
    const reported = await transfer(victim, mule, 500, { purse: 'points' });
    await server.convert(mule, 400);
    await transfer(mule, friend, 150);
    await giveBack((await report(victim, reported)).caseId);
    expect([await victim.balances(), await mule.balances(), await friend.balances()]).toEqual([
      { card: 0, points: 500 },
      { card: 0, points: 0 },
      { card: 0, points: 0 },
    ]);
  });

  describe('money from a bank card', () => {
    const topUpByBankCard = async (from, to, satang) => {
      await transfer(from, to, satang);
      await db.query(
        'insert into payments.bank_card_money (account_id, satang, free_at) values ($1, $2, $3)',
        [to.accounts.card, satang, addMs(clock.now(), 30 * DAY_MS)],
      );
    };
    const waitingOn = (...some) =>
      Promise.all(
        some.map(async ({ accounts }) => (await readBankCardMoney(db, accounts.card)).satang),
      );

    test('keeps its waiting period when it is returned, at once or later, and free money goes first', async () => {
      const [victim, mule, bank] = await people(1000, 0, 5000);
      const reported = await transfer(victim, mule, 1000);
      await server.withdraw(mule, 700);
      await topUpByBankCard(bank, mule, 400);
      await giveBack((await report(victim, reported)).caseId);
      expect(await waitingOn(victim, mule)).toEqual([400, 0]);
      await transfer(bank, mule, 100);
      await topUpByBankCard(bank, mule, 500);
      await server.runJobs();
      expect(await cards(victim, mule)).toEqual([1000, 300]);
      expect(await waitingOn(victim, mule)).toEqual([600, 300]);
    });

    test('is not held for reported points, as which it would be free', async () => {
      const victim = await addPerson(0, 500);
      const [mule, bank] = await people(0, 5000);
      const reported = await transfer(victim, mule, 500, { purse: 'points' });
      await server.convert(mule, 500);
      await server.withdraw(mule, 400);
      await topUpByBankCard(bank, mule, 400);
      await giveBack((await report(victim, reported)).caseId);
      expect([(await victim.balances()).points, ...(await waitingOn(mule))]).toEqual([100, 400]);
    });
  });

  test('two victims do not both claim one onward payment', async () => {
    const [first, second, mule, friend] = await people(100, 100, 0, 900);
    const reported = [await transfer(first, mule, 100), await transfer(second, mule, 100)];
    await transfer(mule, friend, 100);
    await server.withdraw(mule, 100);
    expect([
      (await report(first, reported[0])).heldSatang,
      (await report(second, reported[1])).heldSatang,
    ]).toEqual([100, 0]);
  });

  test('one unreviewed report at a time, staff first after a rejected one, and none after 30 days', async () => {
    const [reporter, other] = await people(400, 0);
    const sent = [];
    while (sent.length < 3) sent.push(await transfer(reporter, other, 100));
    const { caseId } = await report(reporter, sent[0]);
    await refused(report(reporter, sent[1]), 'report_pending');
    await refused(
      report(reporter, await buy(reporter, other, 100), member.disputeSale),
      'report_pending',
    );
    const rejection = { caseId, outcome: 'rejected', text: 'It was rent' };
    await refused(support.call(desk.closeCase, rejection), 'forbidden');
    await officer.call(desk.closeCase, rejection);

    const next = await report(reporter, sent[1]);
    expect([next.status, ...(await cards(other))]).toEqual(['waiting', 390]);
    await support.call(desk.acceptCase, next);
    expect(await cards(other)).toEqual([290]);
    await wait(30 * DAY_MS + 1, reporter);
    await refused(report(reporter, sent[2]), 'report_too_late');
  });
});

describe('cases', () => {
  test('a member reads staff’s answers, and never their notes', async () => {
    const asker = await addPerson();
    const pictureIds = [(await server.upload(asker, member.CASE_PICTURE)).id];
    const { caseId } = await asker.call(member.reportProblem, {
      text: 'My top-up never arrived',
      pictureIds,
    });
    await support.call(desk.writeOnCase, { caseId, text: 'Sounds confused' });
    await support.call(desk.writeOnCase, { caseId, memberId: asker.id, text: 'We are looking' });
    await support.call(desk.closeCase, { caseId, outcome: 'closed', text: 'It is there now' });
    const { status, messages } = await asker.call(member.getMyCase, { caseId });
    expect([
      status,
      ...messages.map(({ from, text, pictures }) => `${from}: ${text} ${pictures.length}`),
    ]).toEqual([
      'closed',
      'me: My top-up never arrived 1',
      'staff: We are looking 0',
      'staff: It is there now 0',
    ]);
    expect(await fileOf(caseId)).toMatchObject({
      owner: support.username,
      messages: { length: 4 },
    });
    await refused(asker.call(member.addMessage, { caseId, text: 'Thanks' }), 'case_closed');
  });

  test('a forced refund waits three days, outlasts the refund time, and takes its shortfall from later sales', async () => {
    const [buyer, owner, later] = await people(1000, 0, 2000);
    const sale = await buy(buyer, owner, 1000);
    await server.withdraw(owner, 600);
    const { caseId, heldSatang } = await report(buyer, sale, member.disputeSale);
    expect(heldSatang).toBe(300);
    await buyer.call(member.addMessage, { caseId, text: 'For staff alone' });
    expect((await owner.call(member.getMyCase, { caseId })).messages).toMatchObject([
      { from: 'buyer', text: 'It was a trick' },
    ]);
    await refused(
      owner.call(member.agreeToRefund, { caseId, pinCode: owner.pin }),
      'refund_unfunded',
    );
    await refused(
      support.call(desk.requestForcedRefund, { caseId, reason: 'Now' }),
      'seller_may_answer',
    );
    await wait(8 * DAY_MS, buyer);
    await server.sweepPayments();
    await giveBack(caseId, desk.requestForcedRefund);
    expect(await cards(buyer, owner)).toEqual([1000, 0]);

    const { blockers } = server.modules.find(({ name }) => name === 'care').personalData;
    expect([(await blockers(db, buyer.id)).length, (await blockers(db, owner.id)).length]).toEqual([
      0, 1,
    ]);
    expect((await buyer.call(member.getMyCase, { caseId })).claim).toMatchObject({
      returned: 1000,
      shortfall: 0,
    });
    await buy(later, owner, 1000);
    await server.runJobs();
    expect(await cards(owner)).toEqual([300]);
    expect((await fileOf(caseId)).claim.shortfall).toBe(0);
  });

  test('an owner’s own refunds shrink a dispute, and agreeing ends it', async () => {
    const [buyer, owner] = await people(1000, 5000);
    const { caseId } = await report(buyer, await buy(buyer, owner, 1000), member.disputeSale);
    expect(await cards(owner)).toEqual([4900]);
    const [{ id: paymentId }] = await db.query(
      'select id from payments.payments where member_id = $1',
      [buyer.id],
    );
    await db.transaction((tx) =>
      server.payments.refund(tx, { paymentId, key: 'part', amountSatang: 400 }),
    );
    await server.runJobs();
    expect((await fileOf(caseId)).claim.held).toBe(600);
    await owner.call(member.agreeToRefund, { caseId, pinCode: owner.pin });
    expect(await cards(buyer, owner)).toEqual([1000, 5000]);
  });
});

test('a timeline pages through every row once', async () => {
  const [payer, other] = await people(1000, 0);
  for (let sent = 0; sent < 130; sent++) {
    if (sent % 7 === 0) clock.advance(1000);
    await transfer(payer, other, 1);
  }
  await support.call(page.addNote, { memberId: other.id, text: 'Called twice' });
  const first = await support.call(page.getTimeline, { memberId: other.id });
  const second = await support.call(page.getTimeline, {
    memberId: other.id,
    cursor: first.nextCursor,
  });
  const references = [...first.items, ...second.items].flatMap(({ reference }) => reference ?? []);
  expect([references.length, new Set(references).size, second.nextCursor]).toEqual([
    130,
    130,
    null,
  ]);
  expect(first.items).toContainEqual(expect.objectContaining({ kind: 'note' }));
});

describe('screening', () => {
  const UN = `<?xml version="1.0"?><CONSOLIDATED_LIST dateGenerated="2026-01-01"><INDIVIDUALS>
    <INDIVIDUAL><DATAID>1</DATAID><FIRST_NAME> ZOLTÁN </FIRST_NAME><SECOND_NAME>K.</SECOND_NAME><THIRD_NAME>D&apos;EXAMPLE</THIRD_NAME><FOURTH_NAME/>
      <REFERENCE_NUMBER>QDi.001</REFERENCE_NUMBER>
      <INDIVIDUAL_ALIAS><QUALITY>Low</QUALITY><ALIAS_NAME>Test Member</ALIAS_NAME></INDIVIDUAL_ALIAS>
      <INDIVIDUAL_ALIAS><QUALITY>Good</QUALITY><ALIAS_NAME>Nemo Invented</ALIAS_NAME></INDIVIDUAL_ALIAS>
      <INDIVIDUAL_DATE_OF_BIRTH><YEAR>1970</YEAR></INDIVIDUAL_DATE_OF_BIRTH></INDIVIDUAL>
    </INDIVIDUALS><ENTITIES/></CONSOLIDATED_LIST>`;
  async function send(body) {
    const url = `${server.url}${urlPathOf(risk.LIST_IMPORT.path)}?save=true`;
    const { data } = await (
      await fetch(url, {
        method: 'POST',
        body,
        headers: { authorization: `Bearer ${officer.token}` },
      })
    ).json();
    await server.runJobs();
    return data;
  }
  const matched = async () => (await officer.call(desk.listCases, { kind: 'screening' })).items;

  test('names match at import and at approval, a cleared match stays cleared, and nobody is told', async () => {
    const namesake = await addPerson(0, 0, { firstNameEn: 'Dexample', lastNameEn: 'Zoltan' });
    expect(await send(UN)).toMatchObject({ saved: true, added: 1 });
    const [{ caseId, member: who }, ...others] = await matched();
    expect([who.memberId, others]).toEqual([namesake.id, []]);
    await officer.call(desk.closeCase, { caseId, outcome: 'rejected', text: 'Born in 1990' });
    expect(await send(UN)).toMatchObject({ unchanged: 1 });
    expect([await matched(), await server.lineMessagesOf(namesake.lineUserId)]).toEqual([[], []]);

    const { id: memberId } = await addPerson(0, 0, { firstNameEn: 'Nemo', lastNameEn: 'Invented' });
    await db.transaction((tx) => publish(tx, memberVerified, { memberId }));
    await server.runJobs();
    expect(await matched()).toMatchObject([{ member: { memberId } }]);
  });

  test.each([
    UN.slice(0, -30),
    '<CONSOLIDATED_LIST/>',
    `<!DOCTYPE x [<!ENTITY a "b">]>${UN}`,
    'Thai name\nคำเดียว',
    '',
  ])('a broken or empty list replaces nothing (%#)', async (body) => {
    expect(await send(body)).toMatchObject({ saved: false, problemCount: 1 });
    expect(await officer.call(risk.getLists, {})).toMatchObject([{ list: 'un', entries: 1 }]);
  });

  test('the Thai list matches by number, and an upheld match joins the suspicious report', async () => {
    const [listed, other] = await people(baht(100_000), 0);
    await db.transaction((tx) =>
      updateMember(
        tx,
        listed.id,
        sealIdentity(server.keys, { kind: 'citizen', number: '1000000000017' }),
      ),
    );
    await send('ชื่อ-สกุล,เลขประจำตัวประชาชน\nนายสมมติ ไม่มีจริง,1-0000-00000-01-7');
    const small = await transfer(listed, other, 100);
    await officer.call(desk.closeCase, {
      caseId: (await casesOf(listed))[0].caseId,
      outcome: 'upheld',
      text: 'Same number',
    });
    async function linesOf(kind) {
      const { path } = await officer.call(risk.getReportLink, {
        kind,
        month: bangkokMonth(clock.now()),
      });
      return (await (await fetch(server.url + path)).text())
        .split('\r\n')
        .filter((line) => line.includes(listed.id));
    }
    expect(await linesOf('threshold')).toEqual([expect.stringContaining('100,000.00')]);
    expect(await linesOf('suspicious')).toEqual([
      expect.any(String),
      expect.stringContaining(small),
    ]);
  });
});

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, member.careErrors.codes)).toEqual([]);
  expect(localeProblems({ th: consoleTh, en: consoleEn }, member.careConsoleErrors.codes)).toEqual(
    [],
  );
});
