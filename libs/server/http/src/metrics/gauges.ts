import type { Queryable } from '@krapao/db';
import { readBacklog } from '@krapao/jobs';

/** Read from the database at each scrape, so every replica reports the same. */
export interface DatabaseGauge {
  name: string;
  help: string;
  /** Its values come from our own code, never from a member: each is a series for ever. */
  label: string;
  read(db: Queryable): Promise<{ label: string; value: number }[]>;
}

const perQueue = (
  name: string,
  figure: Parameters<typeof readBacklog>[1],
  help: string,
): DatabaseGauge => ({ name, help, label: 'queue', read: (db) => readBacklog(db, figure) });

export const jobGauges = [
  perQueue('jobs_due', 'due', 'Jobs that are due and have not started'),
  perQueue('jobs_wait_seconds', 'waitSeconds', 'How long the oldest due job has waited'),
  perQueue('jobs_failed', 'failed', 'Jobs that have used their retries and wait for staff'),
];
