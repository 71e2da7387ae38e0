import type { Db } from '@krapao/db';
import type { Cluster } from '../cluster';
import { differences, matchJournals } from './match';
import { type Entry, type Leg, type Model, POOL, WATCHED, WITH_PROVIDERS } from './model';

const HOLDERS = `
  select a.id, a.asset, a.balance, a.owner_id is not null as owned,
         case when a.owner_id is null then a.name when a.name in ('old', 'promo', 'store-balance', 'store-fund') then m.id || ' ' || a.name
              else coalesce(m.id, '${POOL}') end as holder
    from ledger.accounts a left join member.members m on m.id = a.owner_id
   where a.owner_id is not null or a.name = any($1)`;

/** VAT's own journals are checked with the books, by their totals. */
const JOURNALS = `
  select j.reference, j.reason, j.source,
         coalesce(json_agg(json_build_array(h.holder, h.asset, e.amount))
                  filter (where h.id is not null), '[]') as legs
    from ledger.journals j join ledger.entries e on e.journal_id = j.id
    left join (${HOLDERS}) h on h.id = e.account_id
   where j.reason <> 'output_vat'
   group by j.id order by j.id`;

const BALANCES = `select json_build_array(holder, asset, balance) as leg from (${HOLDERS}) h where owned`;

const PROVIDERS_BOOKS = `
  select json_build_array(holder, 'baht', amount) as leg from (
    select 'provider-scb' as holder, -(body->>'satang')::int as amount
      from sandbox.records where kind = 'scb-transfer'
    union all
    select 'provider-2c2p', (body->>'refundedSatang')::int - (body#>>'{paid,satang}')::int
      from sandbox.records where kind = '2c2p' and body ? 'paid'
    union all
    select 'provider-2c2p', (body->>'satang')::int
    from sandbox.records where kind = '2c2p-chargeback'
    union all
    select 'bills-prepaid', -(body->>'satang')::int
    from sandbox.records where kind = 'balance' and key = 'wepay'
    union all
    select '2c2p-payouts', (body->>'satang')::int
      from sandbox.records where kind = '2c2p-payouts' and body->>'result' = 'pay') books`;

async function readLegs(db: Db, text: string, values?: unknown[]): Promise<Leg[]> {
  return (await db.query<{ leg: Leg }>(text, values)).map(({ leg }) => leg);
}

/** Compares the ledger with the model, journal by journal, and with the providers' own books. */
export async function verify({ db, providers }: Cluster, model: Model): Promise<string[]> {
  const journals = await db.query<Entry>(JOURNALS, [WATCHED]);
  const expected = [...model.journals.flatMap(({ legs }) => legs), ...model.takenBack];
  const booked = journals.flatMap(({ legs }) => legs);
  return [
    ...matchJournals(model, journals),
    ...differences(
      'Balance',
      expected.filter(([holder]) => !WATCHED.includes(holder)),
      await readLegs(db, BALANCES, [WATCHED]),
    ),

    ...differences(
      'Our account',
      await readLegs(providers.db, PROVIDERS_BOOKS),
      booked.filter(([holder]) => WITH_PROVIDERS.includes(holder)),
    ),
  ];
}
