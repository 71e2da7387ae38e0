import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from '@krapao/protocol';
import { PIN, startCluster, type Cluster } from '@krapao/simulation/cluster';
import { transfer } from '@krapao/wallet/contract';
import { setScene } from './overload/scene';
import { ordersOf, storePaymentsOf } from './overload/troubles';
import { report } from './support/measure';

const TIMES = 40;
/** Large enough that its receipts are pushed. */
const SATANG = 2000;
/** Longer than any queue gathers its jobs. */
const JOBS_MS = 300;

// A statement may have a row for each way that it was planned. One that ran for few operations is
// a schedule's. The rest of what is left out is PostgreSQL's own key checks, the options that are
// sent with BEGIN, and the poll of each second.
const COUNTED = `
  select query, calls::float8 / ${TIMES} as each, (total_plan_time + total_exec_time) / ${TIMES} as ms
  from pg_stat_statements where calls >= ${TIMES / 5} and query !~ '^(SELECT 1 FROM ONLY|set local)|due_queues'
  order by ms desc`;

async function count(
  { db }: Cluster,
  name: string,
  atMost: number,
  send: (index: number) => Promise<Reply>,
): Promise<void> {
  // The first round opens accounts and prepares statements.
  for (let round = 0; round < 2; round++) {
    await db.query('select pg_stat_statements_reset()');
    for (let index = 0; index < TIMES; index++) {
      const { code } = await send(index);
      if (code) throw new Error(`${name}: ${code}`);
      await sleep(JOBS_MS);
    }
  }
  const rows = await db.query<{ query: string; each: number; ms: number }>(COUNTED);
  const total = (field: 'each' | 'ms'): number => rows.reduce((sum, row) => sum + row[field], 0);
  report(`statements of ${name}`, total('each'), { atMost, unit: '' });
  console.log(`  ${total('ms').toFixed(1)} ms in PostgreSQL`);
  if (process.env.LIST)
    for (const { query, each, ms } of rows)
      console.log(each.toFixed(1), ms.toFixed(2), query.replace(/\s+/g, ' '));
}

/** One at a time, so that no job shares a statement with another's. `LIST=1` shows them. */
export default async function benchStatements(): Promise<void> {
  const cluster = await startCluster(1, { countsStatements: true });
  try {
    await cluster.db.query('create extension pg_stat_statements');
    const scene = await setScene(cluster);
    const { crowd, readers } = scene;
    await count(cluster, 'a transfer', 14, (index) => {
      const toCardNo = readers[index % readers.length]?.cardNo;
      const order = { toCardNo, amountSatang: SATANG, pinCode: PIN };
      return cluster.anyReplica().send(transfer.path, order, crowd[index]);
    });
    await count(cluster, 'an order', 48, await ordersOf(scene, 'COUNTED', 1000));
    await count(cluster, 'a store payment', 59, storePaymentsOf(scene, SATANG));
  } finally {
    await cluster.stop();
  }
}
