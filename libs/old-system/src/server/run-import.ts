import { createHash } from 'node:crypto';
import type { ImportReport } from '@krapao/csv';
import type { Db } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { recordAudit } from '@krapao/staff/server';
import { formatHundredths } from '@krapao/thai';
import { describeImport, isApproved } from './approve-import';
import { checkHistory } from './check-history';
import { checkMembers } from './check-members';
import type { Importer } from './import-plan';

const CHECKS = { members: checkMembers, history: checkHistory };

export const OLD_IMPORTS = ['members', 'history'] as const;

interface ImportOrder {
  db: Db;
  bytes: Uint8Array;
  dryRun: boolean;
  /** Null for the command line. */
  caller: StaffCaller | null;
}

/** All or nothing, and one at a time. */
export function runImport(
  importer: Importer,
  kind: (typeof OLD_IMPORTS)[number],
  { db, bytes, dryRun, caller }: ImportOrder,
): Promise<ImportReport> {
  return db.transaction(async (tx) => {
    await tx.query(`select pg_advisory_xact_lock(hashtext('points.import'))`);
    // The statistics know nothing of rows that this transaction adds, and would scan them all each time.
    await tx.query('set local enable_seqscan = off');
    const { report: checked, points, richest, save } = await CHECKS[kind](tx, importer, bytes);
    const { problems, ...counts } = checked;
    if (problems.length > 0) return checked;

    const hash = createHash('sha256').update(bytes).digest('hex');
    const effect = { members: counts.added + counts.changed, points, richest, hash };
    const addsMembers = kind === 'members' && effect.members > 0;
    const report = { ...checked, note: addsMembers ? describeImport(effect) : undefined };
    if (dryRun) return report;
    // The command line holds the server's own secrets, which no approval could bind.
    if (addsMembers && caller && !(await isApproved(tx, importer.keys, caller, effect)))
      return { ...report, awaitsApproval: true };

    await save();
    await recordAudit(tx, caller, {
      action: 'old.import',
      subject: `import:${kind}`,
      details: { ...counts, points: formatHundredths(points), hash },
    });
    return report;
  });
}
