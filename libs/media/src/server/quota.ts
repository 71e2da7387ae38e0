import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { and, eq, gt, sum } from 'drizzle-orm';
import { mediaErrors } from '../contract';
import { allowances, files } from './schema';
import { t } from './texts';

export const quotaMb = defineSetting({
  key: 'media.quotaMb',
  kind: 'count',
  label: t('settings.quotaMb'),
  initial: 1024,
  range: [0, 1_048_576],
});

export async function readStorage(
  db: Queryable,
  memberId: string,
): Promise<{ usedBytes: number; maxMb: number }> {
  const [more] = await db
    .select()
    .from(allowances)
    .where(and(eq(allowances.memberId, memberId), gt(allowances.until, db.now())));
  const used = onlyRow(
    await db
      .select({ bytes: sum(files.bytes) })
      .from(files)
      .where(eq(files.memberId, memberId)),
  );
  return {
    usedBytes: Number(used.bytes ?? 0),
    maxMb: Math.max(await readSetting(db, quotaMb), more?.mb ?? 0),
  };
}

/** Binding only while the member's row is locked. */
export async function requireRoom(db: Queryable, memberId: string, bytes: number): Promise<void> {
  const { usedBytes, maxMb } = await readStorage(db, memberId);
  if (usedBytes + bytes > maxMb * 2 ** 20) throw mediaErrors.refusal('quota_exceeded', { maxMb });
}

/** More storage for a time. Afterwards the files stay, and only new ones are refused. */
export async function allowStorage(
  tx: Tx,
  memberId: string,
  allowance: { mb: number; until: Date },
): Promise<void> {
  await tx
    .insert(allowances)
    .values({ memberId, ...allowance })
    .onConflictDoUpdate({ target: allowances.memberId, set: allowance });
}
