import { formatAddress } from '@krapao/member/contract';
import type { Language } from '@krapao/protocol';
import { isChoiceField, PICTURE_FIELDS, type Choice, type Field } from './fields';
import { isAddressField, LIFELONG, type Form } from './form';

/** Of `1990-02-01`, `1947-05` or `1947`. Thai has the Buddhist year. */
export function dateInWords(date: string, language: Language): string {
  const [, month, day] = date.split('-');
  return new Date(date).toLocaleDateString(language === 'th' ? 'th-TH' : 'en-GB', {
    timeZone: 'UTC',
    year: 'numeric',
    month: month ? 'long' : undefined,
    day: day ? 'numeric' : undefined,
  });
}

/** A field of a clean form, as the member and the officer read it. Empty for a picture. */
export function fieldInWords(
  field: Field,
  form: Form,
  language: Language,
  labelOf: (choice: Choice | typeof LIFELONG) => string,
): string {
  if (field === 'liveness' || PICTURE_FIELDS.includes(field)) return '';
  if (isAddressField(field)) return formatAddress(form[field]);
  const value = form[field];
  if (!value) return '';
  if (isChoiceField(field)) return labelOf(value as Choice);
  if (field.endsWith('Date'))
    return value === LIFELONG ? labelOf(value) : dateInWords(value, language);
  if (field === 'citizenId') return value.replace(/^(.)(.{4})(.{5})(..)/, '$1 $2 $3 $4 ');
  if (field === 'nationality')
    return new Intl.DisplayNames(language, { type: 'region' }).of(value) ?? value;
  return value;
}
