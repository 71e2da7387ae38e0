import type { Tx } from '@krapao/db';
import type { Localized, StaffRole } from '@krapao/protocol';
import { isNull, sql } from 'drizzle-orm';
import { alerts } from '../schema';

export interface Alert {
  /** As `payments.wrong-amount`. */
  kind: string;
  /** What it is about, as `payment:123`. */
  subject: string;
  /** What happened and what to do. It is stored in the clear, so it holds ids and no personal data. */
  text: Localized;
  /** Who sees it, besides admins. */
  roles?: readonly StaffRole[];
  /** The id of the only person who sees it. */
  recipient?: string;
}

/** Until it is acknowledged, raising the same kind for the same subject only counts up. */
export async function alertStaff(tx: Tx, { roles = [], ...alert }: Alert): Promise<void> {
  await tx
    .insert(alerts)
    .values({ ...alert, roles, raisedAt: tx.now() })
    .onConflictDoUpdate({
      target: [alerts.kind, alerts.subject],
      targetWhere: isNull(alerts.acknowledgedAt),
      set: { times: sql`${alerts.times} + 1`, text: alert.text, raisedAt: tx.now() },
    });
}
