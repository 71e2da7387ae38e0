import { lockName, type Queryable, type Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { gt } from 'drizzle-orm';
import { changes } from './schema';
import type { Setting } from './setting';
import { readSettings, SETTINGS_CHANGED } from './store';
import { t } from './texts';

/** Something that must hold between settings, or between them and other dated terms. */
export interface SettingRule {
  /** What is wrong with the terms in force at `db.now()`, each under a name that stays the same. */
  breaches(db: Queryable): Promise<Record<string, Localized>>;
  /** When terms that are not settings change next. */
  changesAt?(db: Queryable): Promise<Date[]>;
}

export function notAbove(lower: Setting<number>, upper: Setting<number>): SettingRule {
  return {
    async breaches(db) {
      const values = await readSettings(db, { lower, upper });
      if (values.lower <= values.upper) return {};
      const text = t('notAbove', { lower: lower.label, upper: upper.label });
      return { [`${lower.key} ${upper.key}`]: text };
    },
  };
}

async function breachesAt(
  tx: Tx,
  rules: readonly SettingRule[],
  times: Date[],
): Promise<Map<string, Localized>> {
  const found = new Map<string, Localized>();
  for (const at of times) {
    for (const rule of rules) {
      for (const [name, text] of Object.entries(await rule.breaches(tx.at(at))))
        found.set(`${at.getTime()} ${name}`, text);
    }
  }
  return found;
}

/**
 * Makes a change that applies `from` a time on, and gives the first breach that it causes, then or
 * at any later change. One that was there before does not count, so that it can be mended in steps.
 */
export async function breachCausedBy(
  tx: Tx,
  rules: readonly SettingRule[],
  from: Date,
  change: () => Promise<unknown>,
): Promise<Localized | undefined> {
  // Two changes that are each fine alone must not pass side by side.
  await lockName(tx, 'krapao.settings');
  // From here on it reads what is stored, and not what this replica remembers.
  tx.signal(SETTINGS_CHANGED);
  // One that began later may have taken the lock first, so later rows count even if they are past.
  const later = await tx
    .selectDistinct({ at: changes.effectiveFrom })
    .from(changes)
    .where(gt(changes.effectiveFrom, tx.now()));
  const times = [from > tx.now() ? from : tx.now(), ...later.map(({ at }) => at)];
  for (const rule of rules) times.push(...((await rule.changesAt?.(tx)) ?? []));

  const before = await breachesAt(tx, rules, times);
  await change();
  const after = await breachesAt(tx, rules, times);
  return [...after].find(([name]) => !before.has(name))?.[1];
}
