import type { Db, Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';

/** Makes a change to one row, and records who made it. No row means that a colleague deleted it. */
export function auditedChange(
  db: Db,
  caller: StaffCaller,
  action: `${'banner' | 'help'}.${'save' | 'delete'}`,
  change: (tx: Tx) => Promise<{ id: number }[]>,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    const [row] = await change(tx);
    if (!row) throw commonErrors.refusal('not_found');
    await recordAudit(tx, caller, { action, subject: `${action.split('.')[0]}:${row.id}` });
    return {};
  });
}
