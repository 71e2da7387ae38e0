import {
  chosenTime,
  defineCall,
  doneOrAsked,
  editedVersion,
  instant,
  localized,
  nothing,
  text,
  version,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { rowId } from './fields';

const value = z.union([z.boolean(), z.number(), text(2000), localized(2000)]);

const change = z.object({ id: z.int(), value, from: instant, by: z.string(), at: instant });

const setting = z.object({
  key: z.string(),
  label: localized(2000),
  kind: z.enum([
    'flag',
    'count',
    'hundredths',
    'basisPoints',
    'text',
    'localizedText',
    'link',
    'localizedLink',
  ]),
  initial: value,
  value,
  range: z.optional(z.readonly(z.tuple([z.number(), z.number()]))),
  version,
  needsApproval: z.boolean(),
  /** The changes still to come, soonest first. */
  scheduled: z.array(change),
});

export type SettingValue = z.output<typeof value>;
export type SettingChange = z.output<typeof change>;
export type SettingView = z.output<typeof setting>;

export const listSettings = defineCall({
  path: 'staff/settings',
  summary: 'Every module’s settings, with the value now and the changes to come',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: nothing,
  output: z.array(setting),
  errors: [],
  follows: ['settings'],
});

export const getSettingHistory = defineCall({
  path: 'staff/settingHistory',
  summary: 'The changes to a setting that have taken effect, newest first',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: z.object({ key: text(200) }),
  output: z.array(change),
  errors: [],
  follows: ['settings'],
});

export const saveSetting = defineCall({
  path: 'staff/changeSetting',
  summary: 'Changes a setting, now or from a later time. Most wait for a second admin',
  secondPerson: ['setting.change'],
  access: 'staff',
  roles: ['admin'],
  input: z.object({
    key: text(200),
    value,
    from: z.optional(chosenTime),
    reason: z.optional(text(500)),
    version: editedVersion,
  }),
  output: doneOrAsked,
  errors: ['setting_date_past', 'setting_conflict', 'approval_pending'],
  makesStale: ['settings'],
});

export const cancelSettingChange = defineCall({
  path: 'staff/cancelSettingChange',
  summary: 'Drops a change that has not yet taken effect, by as many people as made it',
  secondPerson: ['setting.cancel'],
  access: 'staff',
  roles: ['admin'],
  input: z.object({ changeId: rowId }),
  output: doneOrAsked,
  errors: ['change_not_scheduled', 'setting_conflict', 'approval_pending'],
  makesStale: ['settings'],
});
