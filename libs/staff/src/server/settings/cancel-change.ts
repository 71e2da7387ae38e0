import { rehearse, type Tx } from '@krapao/db';
import type { ServerModule, StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Language } from '@krapao/protocol';
import { describeValue, dropScheduledChange, scheduledChanges } from '@krapao/settings';
import { localize } from '@krapao/texts';
import { formatDateTime } from '@krapao/thai';
import { staffErrors, type SettingChange } from '../../contract';
import { defineApproval, DONE, requestApproval } from '../approvals/request-approval';
import { recordAudit } from '../audit/record-audit';
import { t } from '../texts';
import { keepingRules, requireSetting, SETTING_ERRORS } from './known-settings';

export const settingCancellation = defineApproval<{ changeId: number }>({
  kind: 'setting.cancel',
  roles: ['admin'],
  errors: ['change_not_scheduled', ...SETTING_ERRORS],
});

async function requireScheduled(
  tx: Tx,
  changeId: number,
): Promise<SettingChange & { key: string }> {
  const change = (await scheduledChanges(tx)).find(({ id }) => id === changeId);
  if (!change) throw staffErrors.refusal('change_not_scheduled');
  return change;
}

export async function cancelChange(
  tx: Tx,
  modules: readonly ServerModule[],
  changeId: number,
): Promise<void> {
  const { from } = await requireScheduled(tx, changeId);
  await keepingRules(tx, modules, new Date(from), async () => {
    if (!(await dropScheduledChange(tx, changeId)))
      throw staffErrors.refusal('change_not_scheduled');
  });
}

/** Dropping the end of an offer would prolong it, so this takes as many people as a change does. */
export async function proposeCancellation(
  tx: Tx,
  keys: Keys,
  modules: readonly ServerModule[],
  caller: StaffCaller,
  changeId: number,
): Promise<DoneOrAsked> {
  const { key, value, from } = await requireScheduled(tx, changeId);
  const setting = requireSetting(modules, key);
  const record = { subject: `setting:${key}`, details: { value, from } };
  const cancel = (): Promise<void> => cancelChange(tx, modules, changeId);

  if (setting.harmless) {
    await cancel();
    await recordAudit(tx, caller, { ...record, action: settingCancellation.kind });
    return DONE;
  }
  await rehearse(tx, cancel);
  const planned = (language: Language): string =>
    `${setting.label[language]} → ${describeValue(setting, value, language)} (${formatDateTime(new Date(from), language)})`;
  return requestApproval(tx, keys, caller, settingCancellation, {
    ...record,
    data: { changeId },
    link: `/settings/${key}`,
    summary: t('approvals.cancelChange', { change: localize(planned) }),
  });
}
