import { bootLoyalty, type LoyaltyTestServer } from '@krapao/loyalty/testing';
import { pointsModule } from '@krapao/points/server';
import { startSharedPostgres } from '@krapao/testing';
import { millisecondsOf, ratioOf, report } from './support/measure';

const CAMPAIGNS = 200;
const PAYMENTS = 4;
const TOUCHED = 200;

const storeOf = (index: number): string =>
  `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;

/** With `points`, so that a payment's jobs include its bonuses, as in production. */
const boot = (): Promise<LoyaltyTestServer> =>
  bootLoyalty({
    engine: 'postgres',
    modules: (platform, payments) => [pointsModule(platform, payments)],
  });

/** Each store has a campaign of its own, so every payment is checked against 200 and earns from one. */
async function startCampaigns(server: LoyaltyTestServer): Promise<void> {
  const id = await server.launch({
    trigger: 'store_payment',
    storeIds: [storeOf(0)],
    multiplier: 200,
    capSatang: 10_000_000,
  });
  await server.db.query(
    `insert into loyalty.campaigns overriding system value
     select (jsonb_populate_record(c, jsonb_build_object('id', c.id + n, 'store_ids', jsonb_build_array(store)))).*
     from loyalty.campaigns c, unnest($2::text[]) with ordinality as stores (store, n) where c.id = $1`,
    [id, Array.from({ length: CAMPAIGNS - 1 }, (_, index) => storeOf(index + 1))],
  );
}

async function benchPayments(): Promise<void> {
  const busy = await boot();
  const idle = await boot();
  try {
    await startCampaigns(busy);
    const rateOf = async (
      server: LoyaltyTestServer,
      withJobs: boolean,
    ): Promise<() => Promise<number>> => {
      const buyer = await server.addBuyer();
      let paid = 0;
      return async () => {
        const milliseconds = await millisecondsOf(async () => {
          for (let n = 0; n < PAYMENTS; n++)
            await server.buy(buyer, 1000, { storeId: storeOf(paid++ % CAMPAIGNS) });
          if (withJobs) await server.runJobs();
        });
        await server.runJobs();
        return (1000 * PAYMENTS) / milliseconds;
      };
    };
    for (const withJobs of [false, true]) {
      const ratio = await ratioOf(await rateOf(busy, withJobs), await rateOf(idle, withJobs), 21);
      const name = `payments${withJobs ? ' and all their jobs' : ''}, ${CAMPAIGNS} campaigns over none`;
      // The jobs also write each payment's award, which is work that the other side does not have.
      report(name, ratio, withJobs ? {} : { atLeast: 0.9 });
    }
  } finally {
    await Promise.all([busy.stop(), idle.stop()]);
  }
}

/** Each has a level and promotional points, neither of which is due. */
async function addMembers({ db, owner }: LoyaltyTestServer, count: number): Promise<void> {
  await db.transaction((tx) =>
    tx.script(`
      set local session_replication_role = replica;
      insert into member.members (id, status, tier, mobile, nationality, first_name_th, last_name_th, first_name_en,
          last_name_en, gender, birth_date, promotion_code, language, registered_at)
        select (5e12::bigint + n)::text, status, tier, '07' || lpad(n::text, 8, '0'), nationality, '', '', '', '', gender,
          birth_date, 'B' || n, language, registered_at
        from member.members, generate_series(1, ${count}) n where id = '${owner.id}';
      insert into loyalty.standings select (5e12::bigint + n)::text, 1, now() + interval '300 days' from generate_series(1, ${count}) n;
      insert into ledger.accounts (owner_id, asset, name, balance) select member_id, 'points', 'promo', 10000 from loyalty.standings;
      insert into payments.promo_lots (account_id, hundredths, expires_at)
        select id, balance, now() + interval '300 days' from ledger.accounts where name = 'promo';`),
  );
  await db.query('analyze');
}

/** Makes a hundredth of a point expire, and a review fall due, for members spread over the whole table. */
async function nightOf(
  { db, runSchedule }: LoyaltyTestServer,
  members: number,
  touched: number,
): Promise<number> {
  const ids = Array.from({ length: touched }, (_, index) =>
    String(5e12 + 1 + Math.floor((index * members) / touched)),
  );
  await db.query(
    `update loyalty.standings set review_at = now() - interval '1 hour', warned = false where member_id = any($1)`,
    [ids],
  );
  await db.query(
    `insert into payments.promo_lots (account_id, hundredths, expires_at)
     select id, 1, now() - interval '1 hour' from ledger.accounts where name = 'promo' and owner_id = any($1)`,
    [ids],
  );
  return millisecondsOf(async () => {
    for (const queue of [
      'payments.remind-of-promo',
      'payments.expire-promo',
      'loyalty.review-levels',
    ])
      await runSchedule(queue);
  });
}

async function benchNight(): Promise<void> {
  const small = await boot();
  const large = await boot();
  try {
    await Promise.all([addMembers(small, 50_000), addMembers(large, 500_000)]);
    const base = (): Promise<number> => nightOf(small, 50_000, TOUCHED);
    report(
      `a night that touches ${TOUCHED}, 500,000 members over 50,000`,
      await ratioOf(() => nightOf(large, 500_000, TOUCHED), base),
      { atMost: 1.5 },
    );
    report(
      'a night that touches the same share of them',
      await ratioOf(() => nightOf(large, 500_000, 10 * TOUCHED), base, 3),
      { atMost: 12 },
    );
  } finally {
    // The balances were planted without journals, which the audit would rightly report.
    for (const server of [small, large]) server.modules.length = 0;
    await Promise.all([small.stop(), large.stop()]);
  }
}

export default async function benchLoyalty(): Promise<void> {
  const stopPostgres = await startSharedPostgres();
  try {
    await benchPayments();
    await benchNight();
  } finally {
    await stopPostgres?.();
  }
}
