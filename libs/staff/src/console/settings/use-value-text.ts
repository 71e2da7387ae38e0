import { LANGUAGES } from '@krapao/protocol';
import type { SettingValue, SettingView } from '../../contract';
import { useT } from '../texts';
import { FIELD_KINDS } from './kinds';

export function useValueText(): (kind: SettingView['kind'], value: SettingValue) => string {
  const t = useT();
  return (kind, value) => {
    if (typeof value === 'boolean') return t(value ? 'settings.on' : 'settings.off');
    const text =
      typeof value === 'object'
        ? LANGUAGES.flatMap((language) => value[language] || []).join(' / ')
        : FIELD_KINDS[kind].format(value);
    return text || t('settings.notSet');
  };
}
