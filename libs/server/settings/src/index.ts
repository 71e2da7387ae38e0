export { describeValue } from './describe';
export { dropScheduledChange, pastChanges, scheduledChanges } from './history';
export { breachCausedBy, notAbove, type SettingRule } from './rules';
export { defineSetting, type Range, type Setting, type SettingKind } from './setting';
export { changeSetting, readSetting, readSettings, SETTINGS_CHANGED } from './store';

export const settingsModule = {
  name: 'settings',
  migrations: import.meta.glob<string>('./migrations/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
};
