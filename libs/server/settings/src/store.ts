import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { invalidInput } from '@krapao/protocol';
import { describeValue } from './describe';
import { changes } from './schema';
import type { Setting } from './setting';
import { t } from './texts';

type Values<Settings> = {
  [Name in keyof Settings]: Settings[Name] extends Setting<infer Value> ? Value : never;
};

/** A figure that was stored before its bounds were known counts as the nearest bound. */
function withinRange({ range }: Setting, value: unknown): unknown {
  return range ? Math.min(Math.max(Number(value), range[0]), range[1]) : value;
}

interface Change {
  key: string;
  content: { value: unknown };
}

/** Its keys are parameter number `first`, and the time is the next. */
const inForce = (first: number): string => `
  select distinct on (key) key, content from settings.changes
   where key = any($${first}) and effective_from <= $${first + 1} order by key, effective_from desc, id desc`;

const keysOf = (settings: Record<string, Setting>): string[] =>
  Object.values(settings).map(({ key }) => key);

function valuesOf<Settings extends Record<string, Setting>>(
  settings: Settings,
  rows: Change[],
): Values<Settings> {
  const changed = new Map(rows.map(({ key, content }) => [key, content.value]));
  return Object.fromEntries(
    Object.entries(settings).map(([name, setting]) => [
      name,
      withinRange(setting, changed.get(setting.key) ?? setting.initial),
    ]),
  ) as Values<Settings>;
}

/** The values in force now, in one query. */
export async function readSettings<Settings extends Record<string, Setting>>(
  db: Queryable,
  settings: Settings,
): Promise<Values<Settings>> {
  return valuesOf(settings, await db.query<Change>(inForce(1), [keysOf(settings), db.now()]));
}

/** The same, with the one row of another query in that statement, for a path where each counts. */
export async function readSettingsAnd<Settings extends Record<string, Setting>, Row>(
  db: Queryable,
  settings: Settings,
  query: string,
  params: unknown[],
): Promise<[Values<Settings>, Row]> {
  const { row, rows } = onlyRow(
    await db.query<{ row: Row; rows: Change[] }>(
      `select to_json(asked.*) as row,
        (select coalesce(json_agg(c), '[]') from (${inForce(params.length + 1)}) c) as rows
       from (${query}) asked`,
      [...params, keysOf(settings), db.now()],
    ),
  );
  return [valuesOf(settings, rows), row];
}

export async function readSetting<Value>(db: Queryable, setting: Setting<Value>): Promise<Value> {
  return (await readSettings(db, { setting })).setting as Value;
}

function parseValue(setting: Setting, given: unknown): unknown {
  const { key: field, kind, range, accepts } = setting;
  const { success, data: value } = setting.schema.safeParse(given);
  if (!success || accepts?.(String(value)) === false)
    throw invalidInput(field, t('invalid', { kind }));
  if (range && withinRange(setting, value) !== value) {
    const [min, max] = range.map((bound) => describeValue(setting, bound, 'en')) as [
      string,
      string,
    ];
    throw invalidInput(field, t('outOfRange', { min, max }));
  }
  return value;
}

export const SETTINGS_CHANGED = 'settings';

/** Takes effect from `from`, or now. A past date also means now: history is not rewritten. */
export async function changeSetting<Value>(
  tx: Tx,
  setting: Setting<Value>,
  change: { value: Value; by: string; from?: Date },
): Promise<void> {
  await tx.insert(changes).values({
    key: setting.key,
    content: { value: parseValue(setting, change.value) },
    effectiveFrom: change.from && change.from > tx.now() ? change.from : tx.now(),
    changedBy: change.by,
    changedAt: tx.now(),
  });
  tx.signal(SETTINGS_CHANGED);
}
