import {
  beforeCursor,
  CONSOLE_PAGE,
  handle,
  toPage,
  type Handler,
  type StaffCaller,
} from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { and, desc, eq, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { acknowledgeAlert, countOpenAlerts, listAlerts } from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { meantFor } from '../listing';
import { accounts, alerts } from '../schema';

const IS = { open: isNull(alerts.acknowledgedAt), acknowledged: isNotNull(alerts.acknowledgedAt) };

export const seenBy = (caller: StaffCaller): SQL | undefined =>
  and(meantFor(alerts.roles, caller), inArray(alerts.recipient, ['', caller.staffId]));

export const alertCalls: Handler[] = [
  handle(listAlerts, async ({ db, caller, input: { status, cursor } }) => {
    const rows = await db
      .select({ alert: alerts, acknowledgedBy: accounts.name })
      .from(alerts)
      .leftJoin(accounts, eq(accounts.id, alerts.acknowledgedBy))
      .where(and(seenBy(caller), status && IS[status], beforeCursor(alerts.id, cursor)))
      .orderBy(desc(alerts.id))
      .limit(CONSOLE_PAGE + 1);
    const items = rows.map(({ alert, acknowledgedBy }) => ({
      ...alert,
      acknowledgedBy,
      raisedAt: alert.raisedAt.toISOString(),
    }));
    return toPage(items, CONSOLE_PAGE, ({ id }) => id);
  }),

  handle(countOpenAlerts, async ({ db, caller }) => ({
    count: await db.$count(alerts, and(seenBy(caller), IS.open)),
  })),

  handle(acknowledgeAlert, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      const row = and(eq(alerts.id, input.alertId), seenBy(caller));
      const [alert] = await tx.select().from(alerts).where(row).for('no key update');
      if (!alert) throw commonErrors.refusal('not_found');
      if (alert.acknowledgedAt) return {};
      await tx
        .update(alerts)
        .set({ acknowledgedBy: caller.staffId, acknowledgedAt: tx.now() })
        .where(row);
      const { subject, kind } = alert;
      await recordAudit(tx, caller, { action: 'alert.acknowledge', subject, details: { kind } });
      return {};
    }),
  ),
];
