import { handle, type Handler, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { pastChanges, readSettings, scheduledChanges, type Setting } from '@krapao/settings';
import {
  cancelSettingChange,
  getSettingHistory,
  listSettings,
  saveSetting,
  type SettingValue,
} from '../../contract';
import { onApproval } from '../approvals/on-approval';
import { cancelChange, proposeCancellation, settingCancellation } from './cancel-change';
import { applyChange, proposeChange, settingChange } from './change-setting';
import { settingsOf } from './known-settings';
import { settingVersions } from './versions';

export function settingCalls(keys: Keys, allModules: () => readonly ServerModule[]): Handler[] {
  return [
    handle(listSettings, async ({ db }) => {
      const settings = settingsOf(allModules()) as Setting<SettingValue>[];
      const values = await readSettings(db, Object.fromEntries(settings.map((s) => [s.key, s])));
      const scheduled = await scheduledChanges(db);
      return settings.map((setting) =>
        settingVersions.addTo({
          ...setting,
          value: values[setting.key] ?? setting.initial,
          needsApproval: !setting.harmless,
          scheduled: scheduled.filter(({ key }) => key === setting.key),
        }),
      );
    }),

    handle(getSettingHistory, ({ db, input }) => pastChanges(db, input.key)),

    handle(saveSetting, ({ db, caller, input }) =>
      db.transaction((tx) => proposeChange(tx, keys, allModules(), caller, input)),
    ),
    onApproval(keys, settingChange, (tx, change, { asker, approver }) =>
      applyChange(tx, allModules(), change, `${asker.username}, ${approver.username}`),
    ),

    handle(cancelSettingChange, ({ db, caller, input }) =>
      db.transaction((tx) => proposeCancellation(tx, keys, allModules(), caller, input.changeId)),
    ),
    onApproval(keys, settingCancellation, (tx, { changeId }) =>
      cancelChange(tx, allModules(), changeId),
    ),
  ];
}
