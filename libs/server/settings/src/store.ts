import type { Queryable, Tx } from '@krapao/db';
import { invalidInput } from '@krapao/protocol';
import { desc } from 'drizzle-orm';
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

export const SETTINGS_CHANGED = 'settings';

/** Each key's changes, latest first. Those still to come are among them, so a date needs no signal. */
type History = Map<string, { from: number; value: unknown }[]>;

async function readHistory(db: Queryable): Promise<History> {
  const history: History = new Map();
  const rows = await db
    .select()
    .from(changes)
    .orderBy(desc(changes.effectiveFrom), desc(changes.id));
  for (const { key, effectiveFrom, content } of rows) {
    const later = history.get(key) ?? [];
    history.set(key, [...later, { from: effectiveFrom.getTime(), value: content.value }]);
  }
  return history;
}

/** The values in force now. */
export async function readSettings<Settings extends Record<string, Setting>>(
  db: Queryable,
  settings: Settings,
): Promise<Values<Settings>> {
  const history = await db.remember(SETTINGS_CHANGED, () => readHistory(db));
  const now = db.now().getTime();
  return Object.fromEntries(
    Object.entries(settings).map(([name, setting]) => {
      const inForce = history.get(setting.key)?.find(({ from }) => from <= now);
      return [name, withinRange(setting, inForce?.value ?? setting.initial)];
    }),
  ) as Values<Settings>;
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
