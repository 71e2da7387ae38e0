import { hasPostgres } from '@krapao/testing';
import { addMs, HOUR_MS } from '@krapao/thai';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { outflowOf } from '../../testing/outflow-of';
import { approveOutflow, checkOutflows, requireMember, setOutflowBlock, updateMember } from '..';
import { bootWithMembers } from '../../testing';

const DAILY_LIMIT = 1000;
const OVER = { th: 'เกินวงเงินต่อวัน', en: 'Over your daily limit' };

const spentBy = async (db, memberId) =>
  (
    await db.query('select coalesce(sum(satang), 0)::int as satang from spent where who = $1', [
      memberId,
    ])
  )[0].satang;

/** As a later domain would write it. */
const limits = {
  name: 'limits',
  migrations: { './0000_spent.sql': 'create table spent (who text, satang int)' },
  extensions: [
    checkOutflows({
      refusal: async (tx, { memberId, satang }) =>
        (await spentBy(tx, memberId)) + satang > DAILY_LIMIT ? OVER : undefined,
      record: (tx, { memberId, satang }) =>
        tx.query('insert into spent values ($1, $2)', [memberId, satang]),
    }),
  ],
};
const refusal = vi.fn();
const rules = { name: 'rules', extensions: [checkOutflows({ refusal })] };

const server = await bootWithMembers({
  modules: () => [limits, rules],
  engine: hasPostgres() ? 'postgres' : 'pglite',
});
afterAll(() => server.stop());
beforeEach(() => void refusal.mockReset());
const { db } = server;

const spend = ({ id }, satang) => db.transaction((tx) => approveOutflow(tx, outflowOf(id, satang)));

test('a domain’s check refuses in its own words, also among parallel outflows', async () => {
  const member = await server.addMember();
  const outcomes = await Promise.allSettled([1, 2, 3, 4, 5].map(() => spend(member, 400)));
  const refused = outcomes.flatMap(({ reason }) => reason ?? []);
  expect(refused).toMatchObject(Array(3).fill({ code: 'outflow_refused', details: OVER }));
  expect(await spentBy(db, member.id)).toBe(800);
});

test('when any check refuses, nothing is counted, though the caller carries on', async () => {
  const { id } = await server.addMember();
  const coolingOffUntil = addMs(server.clock.now(), HOUR_MS);
  await db.transaction((tx) => updateMember(tx, id, { coolingOffUntil }));
  refusal.mockResolvedValue(OVER);
  const outcome = await db.transaction((tx) =>
    approveOutflow(tx, outflowOf(id, 1)).catch(({ code }) => code),
  );
  expect(outcome).toBe('outflow_refused');
  expect([await spentBy(db, id), (await requireMember(db, id)).coolingOffSpent]).toEqual([0, 0]);
});

test('what a check counted goes with a transaction that fails', async () => {
  const { id } = await server.addMember();
  const failing = db.transaction(async (tx) => {
    await approveOutflow(tx, outflowOf(id, 1));
    throw new Error('The receiver is full');
  });
  await expect(failing).rejects.toThrow('The receiver is full');
  expect(await spentBy(db, id)).toBe(0);
});

test('a bar stops what has no worth in baht, and nothing is asked where nothing leaves', async () => {
  const member = await server.addMember();
  await db.transaction((tx) => setOutflowBlock(tx, member.id, 'debt', true));
  const credit = {
    ...outflowOf(member.id, 0),
    debits: [{ accountId: 1, asset: 'credit', amount: 5 }],
  };
  await expect(db.transaction((tx) => approveOutflow(tx, credit))).rejects.toMatchObject({
    code: 'debt_outstanding',
  });
  expect(await spend(member, 0)).toMatchObject({ clearance: [] });
  expect(refusal).not.toHaveBeenCalled();
});
