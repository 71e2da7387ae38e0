import { createHash } from 'node:crypto';
import type { ImportReport } from '@krapao/csv';
import { readTable } from '@krapao/csv-reader';
import type { ImportRequest } from '@krapao/http';
import { recordAudit } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import type { AUDIENCE_IMPORT } from '../../contract/audiences';
import { t } from '../texts';
import { LIST_COLUMNS } from './columns';
import { audiences } from './schema';

/** Makes one audience of the members whose numbers are in a file. It tells how many are not members, and never which. */
export async function importList({
  db,
  caller,
  bytes,
  choices,
  dryRun,
}: ImportRequest<typeof AUDIENCE_IMPORT>): Promise<ImportReport> {
  const { rows, problems, layout } = await readTable(bytes, LIST_COLUMNS, choices);
  const mobiles = [...new Set(rows.map(({ mobile }) => mobile))];
  const found = await db.query<{ id: string }>(
    `select id from member.members_view where mobile = any($1) and status <> 'deleted' order by id`,
    [mobiles],
  );
  const memberIds = found.map(({ id }) => id);
  if (problems.length === 0 && memberIds.length === 0)
    problems.push({ cause: t('lists.noMembers') });

  const [first, second] = new Set(rows.flatMap(({ audience }) => audience || []));
  if (first && second) problems.push({ cause: t('lists.manyNames', { first, second }) });
  const name = first ?? t('lists.unnamed', { day: bangkokDay(db.now()) }).en;
  const fingerprint = createHash('sha256')
    .update(`${name}\n${memberIds.join()}`)
    .digest('base64url');
  const isKnown = (await db.$count(audiences, eq(audiences.fingerprint, fingerprint))) > 0;
  if (!dryRun && problems.length === 0) {
    await db.transaction(async (tx) => {
      const [added] = await tx
        .insert(audiences)
        .values({ name, fingerprint, createdAt: tx.now() })
        .onConflictDoNothing()
        .returning();
      if (!added) return;
      await tx.query('insert into loyalty.list_members select $1, unnest($2::text[])', [
        added.id,
        memberIds,
      ]);
      await recordAudit(tx, caller, {
        action: 'loyalty.save-audience',
        subject: `audience:${added.id}`,
        details: { name },
      });
    });
  }
  return {
    added: isKnown ? 0 : memberIds.length,
    changed: 0,
    unchanged: isKnown ? memberIds.length : 0,
    note: t('lists.note', { name, strangers: mobiles.length - memberIds.length }),
    problems,
    layout,
  };
}
