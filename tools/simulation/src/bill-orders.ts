import { setTimeout as sleep } from 'node:timers/promises';
import {
  listAllOrders,
  refreshCatalogueNow,
  requestOrderResolution,
  requestPrepaidMovement,
} from '@krapao/bills/contract/staff';
import type { WePayOrder } from '@krapao/bills/server/stand-in';
import { readRecord } from '@krapao/http/stand-in';
import { changePlan } from '@krapao/points/contract';
import { approveCall, listApprovals } from '@krapao/staff/contract';
import { approveLatest } from '@krapao/staff/testing';
import { clientOf } from './client';
import { type Dice, diceOf } from './dice';
import { isFairRefusal } from './stories';
import { BILL_BONUS, someMobile, topUpPhone } from './stories/bills';
import type { World } from './world';

const MOST_TRIES = 5;
const PREPAID_SATANG = 1_000_000_000;

/** One of each kind, which together leave that much with wePAY. */
const MOVEMENTS = [
  ['deposit', 'supplier_prepaid', PREPAID_SATANG + 70_000],
  ['withdrawal', 'supplier_prepaid', -80_000],
  ['rebate', 'supplier_cost', 12_500],
  ['charge', 'supplier_cost', -2500],
] as const;

/** As finance would at first: the catalogue, a deposit with wePAY, and a bonus on bills. */
export async function openBills({
  cluster,
  model,
  staff: [asker, approver],
}: World): Promise<void> {
  if (!asker || !approver) throw new Error('A deposit takes two people.');
  await cluster.providers.control('wepay/balance', { baht: String(PREPAID_SATANG / 100) });
  await asker.call(refreshCatalogueNow, {});
  for (const [movement, reason, satang] of MOVEMENTS) {
    const amountSatang = Math.abs(satang);
    await asker.call(requestPrepaidMovement, {
      movement,
      amountSatang,
      proof: movement,
      reason: 'Simulated',
    });
    await approveLatest(approver);
    model.expect({ reason }, [['bills-prepaid', 'baht', -satang]]);
  }

  const name = { th: 'จ่ายบิล', en: 'Bill payment' };
  await asker.call(changePlan, {
    plan: 'plan005',
    name,
    trigger: 'bill_payment',
    receiver: 'buyer',
    rateBasisPoints: BILL_BONUS,
  });
  await approveLatest(approver);
}

const STALLED = `select pid from pg_stat_activity where wait_event = 'PgSleep' and query like '%"bills"."orders"%'`;

/** A story may end in a fair refusal, but the kill needs its order. */
async function topUpUntilTaken(world: World, dice: Dice, mobile: string): Promise<string> {
  const member = { ...(await world.newcomer()), shipAddressId: 0 };
  const stage = { ...world, dice, member, ask: clientOf(world, dice) };
  for (let tries = 1; ; tries++) {
    try {
      return await topUpPhone(stage, 'deliver', mobile);
    } catch (error) {
      if (!isFairRefusal(error) || tries === MOST_TRIES) throw error;
    }
  }
}

/** That gap lasts milliseconds, so a trigger keeps one order's job in it until every replica is dead. */
export async function killBeforeSending(world: World, dice: Dice): Promise<void> {
  const { cluster, database, problems } = world;
  const mobile = someMobile({ dice });
  await database.query(
    `create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(600); return new; end'`,
  );
  await database.query(
    `create trigger stall before update of sends on bills.orders for each row when (new.account = '${mobile}') execute function stall()`,
  );
  const reference = await topUpUntilTaken(world, dice, mobile);
  while ((await database.query(STALLED)).length === 0) await sleep(50);

  await Promise.all(cluster.replicas.map((replica) => replica.kill()));
  if (await readRecord(cluster.providers.db, 'wepay', reference))
    problems.push(`${reference} was sent before the kill, which so proves nothing.`);
  // A sleeping session does not notice that its client is gone, and another may be waiting behind it.
  await database.transaction(async (tx) => {
    await tx.query(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where wait_event_type = 'Lock' and query like '%"bills"."orders"%'`,
    );
    await tx.query(`select pg_terminate_backend(pid, 5000) from (${STALLED}) stalled`);
    await tx.query('drop function stall cascade');
  });

  await Promise.all(cluster.replicas.map((replica) => replica.start()));
}

/** As finance would: it looks each stuck order up at wePAY, and two people end it that way. */
export async function endStuckOrders(world: World): Promise<void> {
  const ask = clientOf(world, diceOf('finance'));
  const [asker, approver] = world.staff;
  if (!asker || !approver) throw new Error('Ending an order takes two people.');
  let cursor: string | undefined;
  do {
    const page = await ask(asker, listAllOrders, { status: 'stuck', cursor });
    for (const [index, { transactionId }] of page.items.entries()) {
      const order = await readRecord<WePayOrder>(
        world.cluster.providers.db,
        'wepay',
        transactionId,
      );
      // In turn, so that a long run keeps within each one's limit of calls.
      const [first, second] = [index, index + 1].map(
        (turn) => world.staff[turn % world.staff.length],
      );
      await ask(first ?? asker, requestOrderResolution, {
        transactionId,
        delivered: order?.result === 'deliver',
        reason: 'In the portal',
      });
      const [request] = (await ask(second ?? approver, listApprovals, { status: 'pending' })).items;
      if (request) await ask(second ?? approver, approveCall(request), { approvalId: request.id });
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
