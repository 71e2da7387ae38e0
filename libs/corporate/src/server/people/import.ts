import type { ImportReport } from '@krapao/csv';
import { readTable } from '@krapao/csv-reader';
import type { ImportRequest } from '@krapao/http';
import type { PEOPLE_IMPORT } from '../../contract';
import { requireLicence } from '../licence';
import { people } from '../schema';
import { holdOffJobs, lockAsAdmin, requireAdmin, rowOf } from '../seats';
import { COLUMNS } from './columns';
import { planImport } from './import-plan';
import { everyoneOf, saveInvitations } from './invite';
import { linkSupervisors } from './supervisors';

/** Changes those who have joined and invites the rest: nobody joins without saying yes. */
export async function importPeople(
  publicUrl: string,
  { db, caller, bytes, choices, dryRun }: ImportRequest<typeof PEOPLE_IMPORT>,
): Promise<ImportReport> {
  requireLicence(db, await requireAdmin(db, caller.memberId));
  const table = await readTable(bytes, COLUMNS, choices);

  return db.transaction(async (tx) => {
    const corporate = await lockAsAdmin(tx, caller.memberId);
    const plan = planImport(corporate, await everyoneOf(tx, corporate.id), table.rows);
    const added = plan.added.length;
    const changed = plan.changed.length;
    const problems = [...table.problems, ...plan.problems];
    const unchanged = table.rows.length - added - changed;
    const report = { added, changed, unchanged, problems, layout: table.layout };
    if (dryRun || problems.length > 0) return report;

    const invited = [...plan.added, ...plan.changed].filter(({ memberId }) => !memberId);
    await saveInvitations(tx, publicUrl, corporate, invited);
    await holdOffJobs(tx, corporate);
    for (const { corpId, memberId, role, cap, supervisorMobile } of plan.changed) {
      if (!memberId) continue;
      await tx
        .update(people)
        .set({ role, cap, supervisorId: null, awaitedSupervisor: supervisorMobile })
        .where(rowOf({ corpId, memberId }));
    }
    await linkSupervisors(tx, corporate.id);
    return report;
  });
}
