import { defineExtensionPoint, type Extension, onlyRow } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { ConsoleLink, Localized, StaffRole } from '@krapao/protocol';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { hasRole } from '../../contract/login';
import { listWaitingWork } from '../../contract/overview';

/** Something that waits for staff, for the console's first screen. */
export interface Queue {
  label: Localized;
  link: ConsoleLink;
  /** Who sees it, besides admins. */
  roles: readonly StaffRole[];
  table: PgTable;
  /** Picks the rows that wait, by an index. */
  where: SQL | undefined | ((caller: StaffCaller, now: Date) => SQL | undefined);
  /** When a row began to wait. Left out where that is not known. */
  since?: SQLWrapper;
}

const queues = defineExtensionPoint<Queue>('staff.queues');

/** For a module's `extensions`. */
export const addQueue = (queue: Queue): Extension => queues.extend(queue);

export const waitingWorkCall: Handler = handle(listWaitingWork, ({ db, caller }) =>
  db.transaction(async (tx) => {
    const waiting = [];
    for (const { label, link, roles, table, where, since = sql`null::timestamptz` } of queues.read(
      tx,
    )) {
      if (!hasRole(caller.roles, roles)) continue;
      const found = onlyRow(
        await tx
          .select({
            count: sql`count(*)`.mapWith(Number),
            sinceMs: sql`extract(epoch from min(${since})) * 1000`.mapWith(Number),
          })
          .from(table)
          .where(typeof where === 'function' ? where(caller, tx.now()) : where),
      );
      if (found.count > 0) waiting.push({ label, link, ...found });
    }
    return waiting
      .sort((a, b) => (a.sinceMs || Number.MAX_VALUE) - (b.sinceMs || Number.MAX_VALUE))
      .map(({ sinceMs, ...queue }) => ({
        ...queue,
        since: sinceMs ? new Date(sinceMs).toISOString() : null,
      }));
  }),
);
