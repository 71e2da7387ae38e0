import type { Language } from '@krapao/protocol';
import { formatBaht, formatDate, formatHundredths } from '@krapao/thai';
import type { DayRange, FigureView } from '../../contract';

export function figureText(unit: FigureView['unit'], value: number): string {
  if (unit === 'count') return value.toLocaleString('en');
  return unit === 'baht' ? formatBaht(value) : formatHundredths(value);
}

export const spanText = ({ from, to }: DayRange, language: Language): string =>
  [...new Set([from, to])].map((day) => formatDate(day, language)).join(' – ');

/** Empty where there was nothing to compare with. */
export function changeText({ value, previous }: FigureView): string {
  if (previous <= 0) return '';
  const percent = Math.round((100 * (value - previous)) / previous);
  return `${percent > 0 ? '+' : ''}${percent.toLocaleString('en')}%`;
}
