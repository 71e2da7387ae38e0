import type { Queryable, Tx } from '@krapao/db';
import { commonErrors } from '@krapao/protocol';
import { changes } from './schema';
import type { Setting } from './setting';

type Values<Settings> = {
  [Name in keyof Settings]: Settings[Name] extends Setting<infer Value> ? Value : never;
};

/** The values in force now, in one query. */
export async function readSettings<Settings extends Record<string, Setting>>(
  db: Queryable,
  settings: Settings,
): Promise<Values<Settings>> {
  const rows = await db.query<{ key: string; content: { value: unknown } }>(
    `select distinct on (key) key, content from settings.changes
      where key = any($1) and effective_from <= $2 order by key, effective_from desc, id desc`,
    [Object.values(settings).map(({ key }) => key), db.now()],
  );
  const changed = new Map(rows.map(({ key, content }) => [key, content.value]));
  return Object.fromEntries(
    Object.entries(settings).map(([name, { key, initial }]) => [name, changed.get(key) ?? initial]),
  ) as Values<Settings>;
}

export async function readSetting<Value>(db: Queryable, setting: Setting<Value>): Promise<Value> {
  return (await readSettings(db, { setting })).setting as Value;
}

/** Takes effect from `from`, or now. A past date also means now: history is not rewritten. */
export async function changeSetting<Value>(
  tx: Tx,
  setting: Setting<Value>,
  change: { value: Value; by: string; from?: Date },
): Promise<void> {
  const parsed = setting.schema.safeParse(change.value);
  if (!parsed.success) {
    throw commonErrors.refusal('invalid_input', {
      field: setting.key,
      problem: `must be a valid ${setting.kind}`,
    });
  }
  await tx.insert(changes).values({
    key: setting.key,
    content: { value: parsed.data },
    effectiveFrom: change.from && change.from > tx.now() ? change.from : tx.now(),
    changedBy: change.by,
    changedAt: tx.now(),
  });
}
