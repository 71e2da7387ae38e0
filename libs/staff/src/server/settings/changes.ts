import type { Queryable, Tx } from '@krapao/db';
import type { SettingChange } from '../../contract';

const HISTORY_LENGTH = 200;

type Change = SettingChange & { key: string };

/** `statement` gives rows of `settings.changes`, and has the time now as `$1`. */
async function changesOf(
  db: Queryable,
  statement: string,
  ...values: unknown[]
): Promise<Change[]> {
  const rows = await db.query<{
    id: number;
    key: string;
    content: Pick<Change, 'value'>;
    effective_from: string;
    changed_by: string;
    changed_at: string;
  }>(statement, [db.now(), ...values]);
  return rows.map((row) => ({
    id: row.id,
    key: row.key,
    value: row.content.value,
    from: new Date(row.effective_from).toISOString(),
    by: row.changed_by,
    at: new Date(row.changed_at).toISOString(),
  }));
}

export function scheduledChanges(db: Queryable): Promise<Change[]> {
  return changesOf(
    db,
    'select * from settings.changes where effective_from > $1 order by effective_from, id',
  );
}

export function pastChanges(db: Queryable, key: string): Promise<Change[]> {
  return changesOf(
    db,
    `select * from settings.changes where effective_from <= $1 and key = $2
      order by effective_from desc, id desc limit ${HISTORY_LENGTH}`,
    key,
  );
}

export async function dropScheduledChange(tx: Tx, id: number): Promise<Change | undefined> {
  const drop = 'delete from settings.changes where effective_from > $1 and id = $2 returning *';
  return (await changesOf(tx, drop, id))[0];
}
