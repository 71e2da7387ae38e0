import type { Queryable } from '@krapao/db';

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
