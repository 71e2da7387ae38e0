import { lockName, type Queryable, rehearse, type Tx } from '@krapao/db';
import type { ServerModule, StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Localized, ParsedInput } from '@krapao/protocol';
import {
  changeSetting,
  describeValue,
  readSetting,
  scheduledChanges,
  type Setting,
  SETTINGS_CHANGED,
} from '@krapao/settings';
import { dateTimeText, joinTexts, localize } from '@krapao/texts';
import { type saveSetting, staffErrors } from '../../contract';
import { requireAccount } from '../accounts/require-account';
import { defineApproval, DONE, requestApproval } from '../approvals/request-approval';
import { recordAudit } from '../audit/record-audit';
import { t } from '../texts';
import { keepingRules, requireSetting, SETTING_ERRORS } from './known-settings';
import { settingVersions } from './versions';

interface Change {
  key: string;
  value: unknown;
  from?: string;
}

export const settingChange = defineApproval<Change>({
  kind: 'setting.change',
  roles: ['admin'],
  errors: SETTING_ERRORS,
});

export function applyChange(
  tx: Tx,
  modules: readonly ServerModule[],
  { key, value, from: given }: Change,
  by: string,
): Promise<void> {
  const from = given ? new Date(given) : tx.now();
  return keepingRules(tx, modules, from, () =>
    changeSetting(tx, requireSetting(modules, key), { value, by, from }),
  );
}

async function summaryOf(
  db: Queryable,
  setting: Setting,
  before: unknown,
  { value: after, from }: Change,
): Promise<Localized> {
  const effect = await setting.effect?.(db, { before, after });
  const values = {
    label: setting.label,
    before: localize((language) => describeValue(setting, before, language)),
    after: localize((language) => describeValue(setting, after, language)),
  };
  const change = from
    ? t('approvals.settingLater', { ...values, time: dateTimeText(new Date(from)) })
    : t('approvals.settingNow', values);
  return effect ? joinTexts([change, effect], ' ') : change;
}

export async function proposeChange(
  tx: Tx,
  keys: Keys,
  modules: readonly ServerModule[],
  caller: StaffCaller,
  { reason, version, ...change }: ParsedInput<typeof saveSetting>,
): Promise<DoneOrAsked> {
  const { key, value, from } = change;
  const setting = requireSetting(modules, key);
  await lockName(tx, `setting ${key}`);
  // So that it reads what the last editor stored, and not what this replica remembers.
  tx.signal(SETTINGS_CHANGED);
  const scheduled = (await scheduledChanges(tx)).filter((later) => later.key === key);
  settingVersions.require({ value: await readSetting(tx, setting), scheduled }, version);
  // A mistyped year must not put a new fee in force at once.
  if (from && new Date(from) <= tx.now()) throw staffErrors.refusal('setting_date_past');
  const before = await readSetting(from ? tx.at(new Date(from)) : tx, setting);
  const { username } = await requireAccount(tx, caller.staffId);
  const apply = (): Promise<void> => applyChange(tx, modules, change, username);
  const record = { subject: `setting:${key}`, details: { before, value, from } };

  if (setting.harmless) {
    await apply();
    await recordAudit(tx, caller, { ...record, action: settingChange.kind });
    return DONE;
  }
  await rehearse(tx, apply);
  return requestApproval(tx, keys, caller, settingChange, {
    ...record,
    data: change,
    reason,
    link: `/settings/${key}`,
    summary: await summaryOf(tx, setting, before, change),
  });
}
