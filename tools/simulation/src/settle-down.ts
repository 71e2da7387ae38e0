import { setTimeout as sleep } from 'node:timers/promises';
import { readRecord } from '@krapao/http/stand-in';
import { enqueue } from '@krapao/jobs';
import { hasOpenJobs, hurryJobs, readJobs } from '@krapao/jobs/testing';
import { listReturns, type ReturnRow, settleReturn } from '@krapao/payments/contract/finance';
import { approveCall, listApprovals } from '@krapao/staff/contract';
import { endStuckOrders } from './bill-orders';
import { clientOf } from './client';
import { diceOf } from './dice';
import type { World } from './world';

const SCHEDULES = {
  hourly: ['points.renew-bots', 'points.release-old', 'ai-credit.plans', 'ledger.snapshot'],
  tax: ['finance.write-up-tax'],
  totals: ['finance.write-up-totals'],
  sweeps: [
    'payments.sweep',
    'payments.finalise',
    'payments.expire-promo',
    'payments.sweep-card-refunds',
    'pos.sweep',
    'pos.lapse-awards',
    'wallet.sweep-payouts',
    'care.judge-movements',
    'care.tend-claims',
    'bills.sweep-orders',
    'ai-tools.release-lost',
  ],
};

/** These stand for the hours and days that would otherwise have to pass. */
const TIME_PASSES = [
  `update payments.payments set expires_at = now() where status = 'waiting'`,
  `update payments.payments set refundable_until = now() where status = 'completed' and not final`,
  `update payments.payments set bank_card_free_at = now() where bank_card_free_at > now()`,
  `update payments.charges set inquire_at = now() where inquire_at is not null`,
  `update payments.returns set changed_at = now() - interval '1 hour' where status = 'sending'`,
  `update pos.awards set claim_until = now() where status = 'unclaimed'`,
  `update care.claims set holds_until = now() where holds_until > now()`,
  `update care.holds set lapses_at = now() where outcome is null`,
  `update wallet.payouts set held_until = now() where held_until > now()`,
  `update bills.orders set created_at = created_at - interval '30 minutes'
   where status = 'pending' and (standing = 'duplicate' or created_at < now() - interval '19 minutes')`,
  `update ai_tools.jobs set alive_until = now() where status = 'running'`,
];

const UNFINISHED = `
  select count(*) || ' holds are open, for ' || reason as what from ledger.holds where status = 'reserved' group by reason
  union all select count(*) || ' payments are waiting' from payments.payments where status = 'waiting' having count(*) > 0
  union all select count(*) || ' refunds are owed' from payments.returns where status <> 'done' having count(*) > 0`;

export function runSchedules({ database }: World, which: keyof typeof SCHEDULES): Promise<void> {
  return database.transaction(async (tx) => {
    for (const name of SCHEDULES[which]) await enqueue(tx, { name }, {});
  });
}

/** No job waits for its turn, and one that a killed replica left behind is tried again. */
async function finishJobs({ database }: World, calmSince: Date): Promise<void> {
  do {
    await hurryJobs(database, calmSince);
    await sleep(300);
  } while (await hasOpenJobs(database));
}

/** The tax documents first, since their VAT is in the totals. */
export async function writeUpBooks(world: World): Promise<void> {
  for (const which of ['tax', 'totals'] as const) {
    await runSchedules(world, which);
    do await sleep(300);
    while (await hasOpenJobs(world.database));
  }
}

/** As finance would: for a refund whose answer was lost, it looks in the provider's books first. */
async function workRefundQueue(world: World): Promise<void> {
  const dice = diceOf('finance');
  const ask = clientOf(world, dice);
  async function wayOf({
    source,
    chargeReference,
  }: ReturnRow): Promise<'card' | 'provider' | 'by_hand'> {
    if (source !== 'bank_card') return 'card';
    const { db } = world.cluster.providers;
    const invoice = await readRecord<{ refundedSatang: number }>(db, '2c2p', chargeReference);
    return invoice?.refundedSatang ? 'by_hand' : 'provider';
  }

  const [asker, approver] = world.staff;
  if (!asker || !approver) throw new Error('A refund sent by hand takes two people.');

  let cursor: string | undefined;
  do {
    const page = await ask(dice.oneOf(world.staff), listReturns, { view: 'waiting', cursor });
    for (const row of page.items.filter(({ status }) => !['due', 'sending'].includes(status))) {
      const decision = { returnId: row.id, way: await wayOf(row), proof: 'In the statement' };
      if (!(await ask(asker, settleReturn, decision)).awaitsApproval) continue;
      const [request] = (await ask(approver, listApprovals, { status: 'pending' })).items;
      if (request) await ask(approver, approveCall(request), { approvalId: request.id });
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** Lets everything that is under way come to its end, and gives what would not. */
export async function settleDown(world: World): Promise<string[]> {
  const { database } = world;
  const calmSince = new Date();
  let unfinished: { what: string }[] = [];
  await finishJobs(world, calmSince);
  await runSchedules(world, 'hourly');
  // A sweep takes so many rows at a time, and some of what it starts needs another.
  for (let pass = 0; pass < 20 && (pass < 2 || unfinished.length > 0); pass++) {
    for (const statement of pass < 2 ? TIME_PASSES : []) await database.query(statement);
    await runSchedules(world, 'sweeps');
    await finishJobs(world, calmSince);
    await workRefundQueue(world);
    await endStuckOrders(world);
    await finishJobs(world, calmSince);
    unfinished = await database.query(UNFINISHED);
  }
  // A schedule has no retries: its next run does what a killed one left.
  const failed = (await readJobs(database, { state: 'failed' }))
    .filter(({ data, retryLimit }) => Object.keys(data ?? {}).length > 0 || retryLimit > 0)
    .map(({ queue, output }) => `The job ${queue} failed: ${JSON.stringify(output)}`);
  return [...unfinished.map(({ what }) => what), ...failed];
}
