import { createHash } from 'node:crypto';
import { choicesToQuery, type ImportReport } from '@krapao/csv';
import { lockName, type Db } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { recordAudit } from '@krapao/staff/server';
import { formatHundredths } from '@krapao/thai';
import { describeImport, isApproved } from './approve-import';
import { checkHistory } from './check-history';
import { checkMembers } from './check-members';
import type { Importer, ImportFile } from './import-plan';

const CHECKS = { members: checkMembers, history: checkHistory };

export const OLD_IMPORTS = ['members', 'history'] as const;

interface ImportOrder extends ImportFile {
  db: Db;
  dryRun: boolean;
  /** Null for the command line. */
  caller: StaffCaller | null;
}

/** All or nothing, and one at a time. */
export function runImport(
  importer: Importer,
  kind: (typeof OLD_IMPORTS)[number],
  { db, dryRun, caller, ...file }: ImportOrder,
): Promise<ImportReport> {
  return db.transaction(async (tx) => {
    await lockName(tx, 'points.import');
    // The statistics know nothing of rows that this transaction adds, and would scan them all each time.
    await tx.query('set local enable_seqscan = off');
    const { report: checked, save, ...plan } = await CHECKS[kind](tx, importer, file);
    const { problems, added, changed, unchanged } = checked;
    if (problems.length > 0) return checked;

    const hash = createHash('sha256').update(file.bytes).digest('hex');
    const choices = decodeURIComponent(String(choicesToQuery(file.choices ?? {})));
    const effect = { ...plan, members: added + changed, hash, choices };
    const changesMembers = kind === 'members' && effect.members > 0;
    const report = { ...checked, note: changesMembers ? describeImport(effect) : undefined };
    if (dryRun) return report;
    // The command line holds the server's own secrets, which no approval could bind.
    if (changesMembers && caller && !(await isApproved(tx, importer.keys, caller, effect)))
      return { ...report, awaitsApproval: true };

    await save();
    await recordAudit(tx, caller, {
      action: 'old.import',
      subject: `import:${kind}`,
      details: {
        added,
        changed,
        unchanged,
        points: formatHundredths(plan.points),
        hash,
        ...(choices && { choices }),
      },
    });
    return report;
  });
}
