import { reportScam } from '@krapao/care/contract';
import { careModule } from '@krapao/care/server';
import { BY_OPERATOR, post } from '@krapao/ledger';
import { testReason } from '@krapao/ledger/testing';
import { bootWithPayments, type PaymentsTestServer } from '@krapao/payments/testing';
import { addPeople, type Person, PIN, productionPinHash } from '@krapao/simulation/cluster';
import { startPostgres } from '@krapao/testing';
import { transfer } from '@krapao/wallet/contract';
import { cardSource, unsentWithdrawals, walletModule } from '@krapao/wallet/server';
import { anyTwo, perSecond } from './support/load';
import { compare, millisecondsOf, ratioOf, report } from './support/measure';

const SECONDS = 3;
const ONWARD = 1000;
/** Large enough for the rules to keep it, which is the dearer case. */
const SATANG = 50_000;

interface Town {
  server: PaymentsTestServer;
  add(count: number, satang: number): Promise<Person[]>;
  send(from: Person, to: Person, amountSatang: number): Promise<{ transactionId: string }>;
}

async function openTown(withCare: boolean): Promise<Town> {
  const server = await bootWithPayments({
    engine: 'postgres',
    card: cardSource,
    modules: (platform, payments) => [
      walletModule(platform, payments),
      ...(withCare ? [careModule(platform, payments, { withdrawals: unsentWithdrawals })] : []),
    ],
  });
  const pinHash = await productionPinHash(server.keys);
  return {
    server,
    add: (count, satang) =>
      server.db.transaction((tx) => addPeople(tx, count, { pinHash, satang, points: 1 })),
    send: (from, to, amountSatang) =>
      server.call(transfer, { toCardNo: to.cardNo, amountSatang, pinCode: PIN }, from),
  };
}

async function rateIn({ server, add, send }: Town): Promise<() => Promise<number>> {
  const people = await add(500, 10_000_000);
  await server.db.query('vacuum analyze');
  const rate = (): Promise<number> => perSecond(SECONDS, () => send(...anyTwo(people), SATANG));
  await rate();
  return rate;
}

/** The receiver has passed all of it on, each part to someone else, so the report places 1,000 holds. */
async function timeReport({ server, add, send }: Town, others: Person[]): Promise<number> {
  const [victim, receiver] = (await add(2, 1_000_000)) as [Person, Person];
  await send(receiver, others[0] as Person, 1_000_000);
  const { transactionId } = await send(victim, receiver, ONWARD * 100);
  await server.db.transaction(async (tx) => {
    for (const { cardAccountId: to } of others)
      await post(tx, {
        reason: testReason('card_transfer'),
        clearance: BY_OPERATOR,
        moves: [{ from: receiver.cardAccountId, to, amount: 100 }],
      });
  });
  return millisecondsOf(async () => {
    const { heldSatang } = await server.call(reportScam, { transactionId, pinCode: PIN }, victim);
    if (heldSatang !== ONWARD * 100) throw new Error(`The report held ${heldSatang} satang.`);
  });
}

/** Two servers in this process, on PostgreSQL. Neither runs its jobs, so no LINE message dilutes the difference. */
export default async function benchCare(): Promise<void> {
  const postgres = await startPostgres({ durable: true });
  // Where the test harness makes its databases.
  process.env.KRAPAO_TEST_POSTGRES = postgres.url;
  try {
    const cared = await openTown(true);
    const bare = await openTown(false);
    await compare('transfer with care, against without', {
      ours: await rateIn(cared),
      theirs: await rateIn(bare),
      atLeast: 0.9,
    });

    const others = await cared.add(ONWARD, 100_000);
    const fifty = (): Promise<number> =>
      millisecondsOf(async () => {
        for (let sent = 0; sent < 50; sent++) await cared.send(...anyTwo(others), 1);
      });
    report(
      'report across 1,000 payments, against 50 transfers',
      await ratioOf(() => timeReport(cared, others), fifty),
      { atMost: 1 },
    );
    await Promise.all([cared.server.stop(), bare.server.stop()]);
  } finally {
    await postgres.stop();
  }
}
