import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pileUp } from '@krapao/db/testing';
import { setFault } from '@krapao/http/stand-in';
import { approveOutflow, holdersOf, requireMember, revealIdentity } from '@krapao/member/server';
import { listAudit } from '@krapao/staff/contract';
import { addStaff } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import * as calls from '../contract';
import * as review from '../contract/review';
import { bootKyc, newCitizenId } from '../testing';
import { deadlineOf } from './calendar/working-days';
import { faceComparer } from './faces/rekognition';
import { readQueue } from './review/queue';
import { cases } from './schema';

const server = await bootKyc(hasPostgres() ? 'postgres' : 'pglite');
afterAll(() => server.stop());
const { applicant, applied, decide } = server;

const officer = await addStaff(server, 'kyc');
const standingOf = (member) => member.call(calls.getStanding, {});
const viewOf = ({ id }, version) => officer.call(review.viewCase, { memberId: id, version });
const submit = (member, changes) =>
  member.call(calls.submitApplication, { form: { ...member.form, ...changes } });
const approve = { action: 'approve', risk: 'low' };
const citizen = (number) => ({ identity: { kind: 'citizen', number } });
const setFaces = (result) =>
  fetch(`${server.url}/sandbox/api/face-result`, {
    method: 'POST',
    body: new URLSearchParams({ result }),
    redirect: 'manual',
  });

test('a correction changes only what was sent back, and approval adopts the document’s details', async () => {
  const member = await applied({ birthDate: '๒๔๙๐', expiryDate: 'ตลอดชีพ', firstNameEn: 'Malee' });
  await refused(submit(member), 'not_open');
  await decide(officer, member, {
    action: 'sendBack',
    corrections: [{ field: 'laserCode', reason: 'Typo' }],
  });
  expect(await standingOf(member)).toMatchObject({
    status: 'adjust',
    corrections: [{ reason: 'Typo' }],
  });

  await refused(submit(member, { laserCode: 'jt0-1234567-89' }), 'correction_unchanged');
  await submit(member, { laserCode: 'me1 2222222 33', firstNameEn: 'Sneaky' });
  expect(await viewOf(member)).toMatchObject({
    version: 2,
    changed: ['laserCode'],
    faceScore: expect.closeTo(98.6),
    flags: [],
    form: {
      laserCode: 'ME1-2222222-33',
      firstNameEn: 'Malee',
      currentAddress: { postcode: '10330' },
    },
  });
  expect((await viewOf(member, 1)).form.laserCode).toBe('JT0-1234567-89');

  await decide(officer, member, approve);
  const verified = await requireMember(server.db, member.id);
  expect(verified).toMatchObject({ tier: 'verified', firstNameEn: 'Malee', birthDate: '1947' });
  expect(revealIdentity(server.keys, verified).number).toBe(member.form.citizenId);
  expect((await server.lineMessagesOf(member.lineUserId)).join()).toContain('/kyc/success');
});

test('bad answers are refused by name, and stay in the draft', async () => {
  const member = await applicant();
  await refused(submit(member, { consent: false }), 'consent_required');
  await refused(submit(member, { laserCode: '123' }), 'laser_code_invalid');
  await refused(submit(member, { expiryDate: '1/1/2560' }), 'document_expired');
  await expect(submit(member, { occupation: 'owner' })).rejects.toMatchObject({
    details: { field: 'company' },
  });
  expect((await member.call(calls.getDraft, {})).form.occupation).toBe('owner');
});

test('face comparison refuses an unusable photo, and otherwise only advises', async () => {
  const member = await applicant();
  await setFaces('no-face');
  await refused(submit(member), 'face_unusable');
  await setFaces('mismatch');
  await submit(member);
  expect((await viewOf(member)).flags).toEqual(['lowFaceScore']);
  await setFaces('match');

  await setFault(server.db, 'rekognition', 'failing');
  expect((await viewOf(await applied())).flags).toEqual(['notCompared']);
  await setFault(server.db, 'rekognition', 'none');

  const photo = Buffer.from(
    await (await fetch(server.url + (await viewOf(member)).selfie.full)).arrayBuffer(),
  );
  const wrongKey = faceComparer({ ...server.env, REKOGNITION_SECRET_ACCESS_KEY: 'wrong' });
  expect(await wrongKey(photo, photo)).toEqual({ failure: 'InvalidSignatureException' });
});

test('a squatted number yields to its owner, and a proved one does not', async () => {
  const citizenId = newCitizenId();
  const squatter = await server.addMember({ tier: 'unverified', ...citizen(citizenId) });
  const owner = await applied({ citizenId });
  expect(await viewOf(owner)).toMatchObject({ flags: ['duplicate'], duplicateOf: [squatter.id] });
  await decide(officer, owner, approve);
  expect(await holdersOf(server.db, server.keys, citizen(citizenId).identity)).toMatchObject([
    { id: owner.id },
  ]);
  await decide(officer, owner, { action: 'changeRisk', risk: 'high', reason: 'Review' });
  await refused(applied({ citizenId }), 'citizen_id_taken');
});

test('a member who comes back after deleting their account is no duplicate, unless they were terminated', async () => {
  async function flagsAfter(decision) {
    const earlier = await applied();
    await decide(officer, earlier, decision);
    await server.db.query(
      'update member.members set deleted_at = now(), identity_hash = null where id = $1',
      [earlier.id],
    );
    return (await viewOf(await applied({ citizenId: earlier.form.citizenId }))).flags;
  }
  expect(await flagsAfter(approve)).toEqual([]);
  expect(await flagsAfter({ action: 'terminate', reason: 'A forged ID' })).toEqual(['duplicate']);
});

test('verifying again asks for the document’s number and dates', async () => {
  const member = await applied();
  await decide(officer, member, approve);
  await decide(officer, member, { action: 'changeRisk', risk: 'high', reason: 'Review' });
  await member.call(calls.reverify, {});
  expect((await member.call(calls.getDraft, {})).form).toMatchObject({
    laserCode: '',
    issueDate: '',
    expiryDate: '',
    occupation: 'retired',
  });
});

test('a termination stops all outflow', async () => {
  const member = await applied();
  await decide(officer, member, approve);
  await decide(officer, member, { action: 'terminate', reason: 'A forged ID' });
  await refused(
    server.db.transaction((tx) =>
      approveOutflow(tx, { memberId: member.id, kind: 'payment', debits: [], satang: 1 }),
    ),
    'outflow_barred',
  );
});

test('deciding a case on an earlier page skips none on the next', async () => {
  for (let n = 0; n < 3; n++) await applied();
  const caller = { staffId: officer.id };
  const pending = eq(cases.status, 'pending');
  const [first, ...rest] = await readQueue(server.db, caller, pending);
  await decide(officer, { id: first.memberId }, approve);
  const { items } = await officer.call(review.listCases, {
    status: 'pending',
    search: '',
    cursor: first.position,
  });
  expect(items.map(({ memberId }) => memberId)).toEqual(rest.map(({ memberId }) => memberId));
  expect(items.map(({ submittedAt }) => submittedAt)).toEqual(
    items.map(({ submittedAt }) => submittedAt).sort(),
  );
  expect(items.length).toBeGreaterThanOrEqual(2);
});

test('two countries may issue the same passport number', async () => {
  const identity = { kind: 'passport', number: 'AB123456' };
  await server.addMember({ nationality: 'GB', identity });
  const passport = (nationality) =>
    applied({ passportNo: identity.number, nationality }, { nationality });
  await decide(officer, await passport('FR'), approve);
  await refused(passport('GB'), 'passport_taken');
});

test('a link works once, and its pass does not outlive the recording', async () => {
  const { token } = await (await applicant()).call(calls.createLivenessLink, {});
  await refused(server.upload({ token }, calls.LIVENESS_FRAME), 'liveness_link_dead');
  const pass = await server.recordTurns(token);
  await refused(server.call(calls.beginLiveness, { token }), 'liveness_link_dead');
  await refused(server.upload({ token: pass }, calls.LIVENESS_FRAME), 'liveness_link_dead');
});

test('deadlines skip weekends, holidays, their substitutes and the days that staff add', async () => {
  const due = (instant) => deadlineOf(server.db, new Date(instant));
  expect(await due('2026-04-09T16:59:59Z')).toBe('2026-04-17');
  expect(await due('2026-04-09T17:00:00Z')).toBe('2026-04-20');
  expect(await due('2026-12-04T03:00:00Z')).toBe('2026-12-11');
  expect(await due('2027-02-19T03:00:00Z')).toBe('2027-02-25');
  expect(await due('2027-05-19T03:00:00Z')).toBe('2027-05-25');
  expect(await due('2027-07-16T03:00:00Z')).toBe('2027-07-23');

  const member = await applied();
  const { dueOn } = await standingOf(member);
  await officer.call(review.setHoliday, { day: dueOn, name: 'Cabinet' });
  expect((await standingOf(member)).dueOn > dueOn).toBe(true);
});

test('no number or document can be read from a dump, the store, the logs or by another member', async () => {
  const member = await applied();
  const other = await applicant();
  const { citizenId, documentPhoto } = member.form;
  await decide(officer, member, { action: 'contact', reason: `Is it ${citizenId}?` });
  await decide(officer, member, approve);
  await server.runJobs();

  const tables = await server.db.query(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname !~ '^(pg_|information_)'`,
  );
  let dump = server.logs.join();
  for (const { name } of tables)
    dump += JSON.stringify(await server.db.query(`select t::text from ${name} t`));
  expect(dump).toContain(member.id);
  for (const secret of [citizenId, other.form.citizenId, '1234567-89', 'ลุมพินี', '/9j/'])
    expect(dump).not.toContain(secret);

  const entries = await readdir(server.env.DATA_DIR, { recursive: true });
  const stored = entries.filter((name) => /\.(full|thumbnail)$/.test(name));
  expect(stored.join()).toContain(documentPhoto);
  for (const name of stored) {
    const head = (await readFile(join(server.env.DATA_DIR, name))).toString('hex', 0, 4);
    expect(head).not.toMatch(/^(ffd8ff|52494646|89504e47)/);
  }

  await refused(submit(other, { documentPhoto }), 'file_not_found');
  await refused(other.call(review.viewCase, { memberId: member.id }), 'session_expired');
  await refused(
    (await addStaff(server, 'support')).call(review.viewCase, { memberId: member.id }),
    'forbidden',
  );
  const { full } = (await viewOf(member)).documentPhoto;
  expect((await fetch(server.url + full.split('?')[0])).status).toBe(410);
  const { items } = await (await addStaff(server, 'admin')).call(listAudit, { search: member.id });
  expect(items.filter(({ action }) => action === 'kyc.view')).toHaveLength(3);
});

test.runIf(hasPostgres())('of racing submissions or claims, one wins', async () => {
  const member = await applicant();
  const race = async (starts) => {
    const lock = `select from member.members where id = '${member.id}' for update`;
    const outcomes = await pileUp(server.db, lock, 2, () =>
      Promise.allSettled(starts.map((start) => start())),
    );
    return outcomes.map(({ reason }) => reason?.code ?? 'won').sort();
  };
  expect(await race([() => submit(member), () => submit(member)])).toEqual(['not_open', 'won']);
  const claims = [officer, await addStaff(server, 'kyc')].map(
    (who) => () => who.call(review.claimCase, { memberId: member.id, claimed: true }),
  );
  expect(await race(claims)).toEqual(['claimed_by_another', 'won']);
});

test('an expired document ends a verification, and cannot be approved', async () => {
  const expiryDate = new Date(server.clock.now().getTime() + DAY_MS).toISOString().slice(0, 10);
  const verified = await applied({ expiryDate });
  const waiting = await applied({ expiryDate });
  await decide(officer, verified, approve);
  server.clock.advance(3 * DAY_MS);
  await server.runSchedule('kyc.expire-documents');
  const later = await addStaff(server, 'kyc');
  expect(await later.call(review.viewCase, { memberId: verified.id })).toMatchObject({
    status: 'riskChange',
    flags: ['expired'],
  });
  await refused(decide(later, waiting, approve), 'cannot_approve_expired');
});

test('a draft’s photos go after a month, and a deleted member’s record after the legal period', async () => {
  const filesOf = async ({ form }) =>
    server.db.query('select from media.files where id = $1', [form.selfie]);
  const idle = await applicant();
  const leaver = await applied();
  await server.db.transaction(async (tx) => {
    for (const { personalData } of server.modules.toReversed())
      await personalData?.erase?.(tx, leaver.id);
  });
  server.clock.advance(31 * DAY_MS);
  await server.runSchedule('kyc.drop-drafts');
  await server.runSchedule('kyc.drop-expired-records');
  expect([(await filesOf(idle)).length, (await filesOf(leaver)).length]).toEqual([0, 1]);
  server.clock.advance(3660 * DAY_MS);
  await server.runSchedule('kyc.drop-expired-records');
  expect(await filesOf(leaver)).toEqual([]);
});
