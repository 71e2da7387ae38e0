import { getDashboard, getTrialBalance } from '@krapao/finance/contract';
import { type BooksTestServer, bootBooks } from '@krapao/finance/testing';
import { addStaff } from '@krapao/staff/testing';
import { startSharedPostgres } from '@krapao/testing';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { median, millisecondsOf, ratioOf, report } from './support/measure';

const MEMBERS = 1000;
const DAYS = 730;

const ACCOUNTS = `
  insert into ledger.accounts (id, asset, owner_id, name) overriding system value
  select 1e6 + 2 * n + side, (array['baht', 'points'])[side + 1], (5e12::bigint + n)::text, (array['card', 'wallet'])[side + 1]
    from generate_series(0, ${MEMBERS - 1}) n, generate_series(0, 1) side;
  insert into ledger.accounts (id, asset, name) overriding system value
  values (1e5, 'baht', 'sales-test'), (1e5 + 1, 'points', 'bonuses-paid'), (1e5 + 2, 'baht', 'provider-scb')`;

/** Of every twenty journals, 8 are card transfers, 6 point transfers, 3 sales, 2 bonuses and 1 a top-up. */
const entriesOf = (journals: number): string => `
  set local session_replication_role = replica;
  insert into ledger.journals (id, reference, reason, details, at) overriding system value
  select n, lpad(n::text, 20, '0'), 'bench', '{}', now() - interval '${DAYS} days' * (1 - n::float / ${journals})
    from generate_series(1, ${journals}) n;
  insert into ledger.entries (id, journal_id, account_id, other_account_id, amount, reason, at) overriding system value
  select 2 * id - side, id, own, other, change, move.reason, at
    from ledger.journals,
         lateral (select id % 20 as kind, 100 + id % 5000 as amount, 1000000 + 2 * (abs(hashint8(id)) % ${MEMBERS}) as a,
                         1000000 + 2 * ((abs(hashint8(id)) + 1 + id % 7) % ${MEMBERS}) as b) pick,
         lateral (select case when kind < 8 then 'card_transfer' when kind < 14 then 'point_transfer'
                              when kind < 17 then 'purchase' when kind < 19 then 'bonus' else 'top_up' end as reason,
                         case when kind < 8 then a when kind < 14 then a + 1 when kind < 17 then a
                              when kind < 19 then 100001 else 100002 end as payer,
                         case when kind < 8 then b when kind < 14 then b + 1 when kind < 17 then 100000
                              when kind < 19 then b + 1 else b end as target) move,
         lateral (values (1, payer, target, -amount), (0, target, payer, amount)) leg (side, own, other, change)`;

/** Two years of history, written in bulk for reading only. The books' own job then adds it up. */
async function bootWith(entries: number): Promise<BooksTestServer> {
  const server = await bootBooks({ engine: 'postgres' });
  await server.db.transaction((tx) => tx.script(`${ACCOUNTS}; ${entriesOf(entries / 2)}`));
  await server.db.query('analyze');
  const milliseconds = await millisecondsOf(() => server.runSchedule('finance.write-up-totals'));
  console.log(
    `  ${entries.toLocaleString('en')} entries added up in ${(milliseconds / 1000).toFixed(0)} s`,
  );
  await server.db.query('analyze');
  return server;
}

export default async function benchBooks(): Promise<void> {
  const stopPostgres = await startSharedPostgres();
  const servers: BooksTestServer[] = [];
  try {
    for (const entries of [10_000_000, 1_000_000]) servers.push(await bootWith(entries));
    const daysAgo = (days: number): string => bangkokDay(addMs(new Date(), -days * DAY_MS));
    const month = { from: daysAgo(30), to: daysAgo(1) };
    for (const [name, call] of [
      ['the dashboard', getDashboard],
      ['a month’s trial balance', getTrialBalance],
    ] as const) {
      const [large, small] = await Promise.all(
        servers.map(async (server) => {
          const staff = await addStaff(server, 'finance');
          const times: number[] = [];
          const measure = async (): Promise<number> => {
            const time = await millisecondsOf(() => staff.call(call, month));
            times.push(time);
            return time;
          };
          return { times, measure };
        }),
      );
      if (!large || !small) return;
      report(
        `${name}, 10,000,000 entries over 1,000,000`,
        await ratioOf(large.measure, small.measure, 41),
        { atMost: 1.5 },
      );
      console.log(
        `  ${median(large.times).toFixed(0)} against ${median(small.times).toFixed(0)} ms`,
      );
    }
  } finally {
    // The entries were planted without balances, which the audit would rightly report.
    for (const server of servers) server.modules.length = 0;
    await Promise.all(servers.map((server) => server.stop()));
    await stopPostgres?.();
  }
}
