import type { Language } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import type { Setting } from './setting';
import { t } from './texts';

const ON = t('on');
const OFF = t('off');

/** A value as people read it. */
export function describeValue({ kind }: Setting, value: unknown, language: Language): string {
  if (typeof value === 'boolean') return (value ? ON : OFF)[language];
  if (typeof value === 'object') return Object.values(value ?? {}).join(' / ');
  if (typeof value !== 'number') return `“${String(value)}”`;
  if (kind === 'count') return value.toLocaleString('en');
  return kind === 'basisPoints' ? `${value / 100}%` : formatHundredths(value);
}
