import type { Queryable, Tx } from '@krapao/db';

const DUE = `state < 'active' and start_after <= now()`;
const FIGURES = {
  due: ['count(*)', DUE],
  waitSeconds: ['extract(epoch from now() - min(start_after))::float8', DUE],
  failed: ['count(*)', `state = 'failed'`],
};

/** One figure for each queue, zeroes included. */
export function readBacklog(
  db: Queryable,
  figure: keyof typeof FIGURES,
): Promise<{ label: string; value: number }[]> {
  const [aggregate, condition] = FIGURES[figure];
  return db.query(
    `select name as label, coalesce(value, 0) as value from pgboss.queue
       left join (select name, ${aggregate} as value from pgboss.job where ${condition} group by name) jobs
      using (name)`,
  );
}

/** The jobs of these queues that this very transaction has added, and that are still waiting. */
export function readJobsQueuedIn(
  tx: Tx,
  queues: string[],
): Promise<{ id: string; name: string; data: never }[]> {
  return tx.query(
    `select id, name, data from pgboss.job
      where state = 'created' and created_on = now() and name = any($1)`,
    [queues],
  );
}
