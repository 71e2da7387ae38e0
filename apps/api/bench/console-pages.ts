import { writeFile } from 'node:fs/promises';
import { type Db, onlyRow, rehearse, type Tx } from '@krapao/db';
import { baseModules, type StaffCaller } from '@krapao/http';
import { bootServer, type TestServer } from '@krapao/http/testing';

import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { type Call, Refusal } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { startSharedPostgres } from '@krapao/testing';
import * as z from 'zod/mini';
import { createModules } from '../src/modules';
import { fillMembers, SEARCHES } from './fill-members';

type Probe = [name: string, run: (db: Db) => Promise<unknown>];

const PAGES_SO_FAR = `select sum(pg_stat_get_xact_blocks_fetched(oid))::int as pages from pg_class
  where relnamespace <> 'pg_catalog'::regnamespace`;

/** They add up all that happened in a period, a survey or an audience, and are no lists. */
const TOTALS = [
  'homeConsole/surveyTotals',
  'shopConsole/sales',
  'aiConsole/usage',
  'loyaltyConsole/countAudience',
];

/** No filter, each value of each filter, and each search. */
function filtersOf(call: Call): [string, object][] {
  const { properties = {} } = z.toJSONSchema(call.input, { io: 'input', unrepresentable: 'any' });
  const filters = Object.entries(properties).flatMap(([field, schema]): [string, object][] => {
    if (field === 'search')
      return Object.entries(SEARCHES).map(([name, search]) => [name, { search }]);
    if (field === 'accountId') return [1, 2, 3].map((id) => [`account ${id}`, { accountId: id }]);
    const values = (typeof schema === 'object' && schema.enum) || [];
    return values.map((value) => [String(value), { [field]: value }]);
  });
  return [['all', {}], ...filters];
}

/** Every read of the console and every nightly job, so a new one is measured without being listed. */
function probesOf({ modules, keys }: TestServer, caller: StaffCaller): Probe[] {
  const reads = modules
    .flatMap(({ calls = [] }) => calls)
    .filter(({ call }) => call.access === 'staff' && call.readOnly && !TOTALS.includes(call.path))
    .flatMap(({ call, run }) =>
      filtersOf(call).flatMap(([name, filter]): Probe[] => {
        const { data: input } = call.input.safeParse({ search: '', id: 1, ...filter });
        return input
          ? [[`${call.path}, ${name}`, (db) => run({ db, input, caller }, { keys, key: '' })]]
          : [];
      }),
    );
  const nightly = modules
    .flatMap(({ workers = [] }) => workers)
    .filter(
      ({ cron = '', queue }) => /^\d+ \d+ \* \* \*$/.test(cron) || queue === 'payments.reconcile',
    )
    .map(({ queue, run }): Probe => [
      queue,
      (db) => run({ day: '2025-06-01' } as never, { db, jobId: queue }),
    ]);
  return [...reads, ...nightly];
}

/** Tables and indexes, whether cached or not. What the probe writes is undone. */
async function pagesOf(db: Db, run: Probe[1]): Promise<number> {
  return db.transaction(async (tx) => {
    const soFar = async (): Promise<number> =>
      onlyRow(await tx.query<{ pages: number }>(PAGES_SO_FAR)).pages;
    // A parallel worker's pages would be counted elsewhere.
    await tx.query('set local max_parallel_workers_per_gather = 0');
    const asDb = Object.assign(Object.create(tx), {
      transaction: (work: (inner: Tx) => unknown) => work(tx),
    }) as Db;
    const before = await soFar();
    await rehearse(tx, () =>
      run(asDb).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      }),
    );
    return (await soFar()) - before;
  });
}

/** For `tools/bench/overload.ts`, which may not import an app. It writes each probe's pages at each size. */
export default async function countConsolePages([file = '', ...sizes]: string[]): Promise<void> {
  const stopPostgres = await startSharedPostgres();
  const server = await bootServer({
    modules: (platform) =>
      createModules(platform).filter((module) => !baseModules.includes(module)),
    standIns: [lineLoginStandIn],
    engine: 'postgres',
    withDemoData: true,
  });
  const { db } = server;
  try {
    const { id: staffId } = await addStaff(server, 'admin');
    const probes = probesOf(server, {
      kind: 'staff',
      staffId,
      sessionId: '',
      roles: ['admin'],
    });
    const pages = new Map(probes.map(([name]) => [name, [] as number[]]));
    let members = 0;
    for (const size of sizes.map(Number)) {
      await db.transaction((tx) => fillMembers(tx, members + 1, size));
      members = size;
      await server.runSchedule('ledger.snapshot');
      await db.query('vacuum analyze');
      for (const [name, run] of probes) pages.get(name)?.push(await pagesOf(db, run));
    }
    await writeFile(file, JSON.stringify([...pages]));
  } finally {
    await stopPostgres?.();
  }
}
