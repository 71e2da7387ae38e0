import type { Tx } from '@krapao/db';
import type { ServerModule } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { breachCausedBy, type Setting } from '@krapao/settings';
import { staffErrors } from '../../contract';

export const SETTING_ERRORS = ['setting_conflict'];

export function settingsOf(modules: readonly ServerModule[]): Setting[] {
  return modules.flatMap(({ settings = [] }) => settings);
}

export function requireSetting(modules: readonly ServerModule[], key: string): Setting {
  const setting = settingsOf(modules).find((known) => known.key === key);
  if (!setting) throw commonErrors.refusal('not_found');
  return setting;
}

/** Makes a change, and refuses if any module's rule would then be broken. */
export async function keepingRules(
  tx: Tx,
  modules: readonly ServerModule[],
  from: Date,
  change: () => Promise<unknown>,
): Promise<void> {
  const rules = modules.flatMap(({ settingRules = [] }) => settingRules);
  const breach = await breachCausedBy(tx, rules, from, change);
  if (breach) throw staffErrors.refusal('setting_conflict', breach);
}
