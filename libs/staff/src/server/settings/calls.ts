import { handle, type Handler } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { changeSetting, readSetting, readSettings, type Setting } from '@krapao/settings';
import {
  cancelSettingChange,
  getSettingHistory,
  listSettings,
  saveSetting,
  staffErrors,
  type SettingValue,
} from '../../contract';
import { requireAccount } from '../accounts/change-account';
import { recordAudit } from '../audit/record-audit';
import { dropScheduledChange, pastChanges, scheduledChanges } from './changes';

export function settingCalls(allSettings: () => Setting[]): Handler[] {
  return [
    handle(listSettings, async ({ db }) => {
      const settings = allSettings() as Setting<SettingValue>[];
      const values = await readSettings(db, Object.fromEntries(settings.map((s) => [s.key, s])));
      const scheduled = await scheduledChanges(db);
      return settings.map((setting) => ({
        ...setting,
        value: values[setting.key] ?? setting.initial,
        scheduled: scheduled.filter(({ key }) => key === setting.key),
      }));
    }),

    handle(getSettingHistory, ({ db, input }) => pastChanges(db, input.key)),

    handle(saveSetting, ({ db, caller, input: { key, value, from } }) =>
      db.transaction(async (tx) => {
        const setting = allSettings().find((known) => known.key === key);
        if (!setting) throw commonErrors.refusal('not_found');
        // A mistyped year must not put a new fee in force at once.
        if (from && new Date(from) <= tx.now()) throw staffErrors.refusal('setting_date_past');
        const before = await readSetting(tx, setting);
        const { username: by } = await requireAccount(tx, caller.staffId);
        await changeSetting(tx, setting, { value, by, from: from ? new Date(from) : undefined });
        await recordAudit(tx, caller, {
          action: 'setting.change',
          subject: `setting:${key}`,
          details: { before, value, from },
        });
        return {};
      }),
    ),

    handle(cancelSettingChange, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const change = await dropScheduledChange(tx, input.changeId);
        if (!change) throw staffErrors.refusal('change_not_scheduled');
        await recordAudit(tx, caller, {
          action: 'setting.cancel',
          subject: `setting:${change.key}`,
          details: { value: change.value, from: change.from },
        });
        return {};
      }),
    ),
  ];
}
