import { address } from '@krapao/member/contract';
import { cleanTyped } from '@krapao/thai';
import { fieldsOf, WITHOUT_WORKPLACE, type Field, type Kind } from './fields';
import { EMPTY_FORM, isAddressField, LIFELONG, SAME_AS, type Form } from './form';
import { PARSERS } from './parsers';

export type Problem = 'required' | 'invalid' | 'future' | 'beforeBirth' | 'expired';

const WORKPLACE: readonly Field[] = ['company', 'businessType', 'businessDetail', 'workAddress'];

/** Whether the other answers leave this field to be asked. */
export function isAsked(field: Field, { occupation }: Form): boolean {
  const hasWorkplace = occupation !== '' && !WITHOUT_WORKPLACE.some((it) => it === occupation);
  return hasWorkplace || !WORKPLACE.includes(field);
}

export function isOptional(field: Field, kind: Kind, form: Form): boolean {
  if (field === 'occupationDetail') return form.occupation !== 'other';
  if (field === 'businessDetail') return form.businessType !== 'other';
  if (field === 'company') return ['freelance', 'farmer', 'other'].includes(form.occupation);
  // Some passports carry a single name.
  return field === 'lastNameEn' && kind === 'passport';
}

/** A foreigner gives no ID address, so has none to live at. */
export function isCopied(field: Field, kind: Kind, form: Form): boolean {
  const tick = SAME_AS[field];
  return tick !== undefined && form[tick] && (kind === 'citizen' || field === 'workAddress');
}

/** What is wrong with a field on a Bangkok day. The head turns are not in the form. */
export function problemOf(
  field: Field,
  kind: Kind,
  form: Form,
  today: string,
): Problem | undefined {
  if (field === 'liveness' || !isAsked(field, form) || isCopied(field, kind, form))
    return undefined;
  if (isAddressField(field)) return address.safeParse(form[field]).success ? undefined : 'invalid';
  if (!cleanTyped(form[field])) return isOptional(field, kind, form) ? undefined : 'required';

  const value = PARSERS[field](form[field]);
  if (value === null || (value === LIFELONG && field === 'expiryDate' && kind === 'passport'))
    return 'invalid';
  if ((field === 'birthDate' || field === 'issueDate') && value > today) return 'future';
  if (field === 'issueDate' && value < (PARSERS.birthDate(form.birthDate) ?? ''))
    return 'beforeBirth';
  return field === 'expiryDate' && value !== LIFELONG && value < today ? 'expired' : undefined;
}

/** Of a form without problems: clean values, copied addresses, and nothing that was not asked. */
export function cleanForm(kind: Kind, form: Form): Form {
  const clean = { ...EMPTY_FORM, consent: form.consent };
  for (const field of fieldsOf(kind)) {
    if (field === 'liveness' || !isAsked(field, form)) continue;
    const tick = SAME_AS[field];
    if (!isAddressField(field)) clean[field] = PARSERS[field](form[field]) ?? '';
    else if (tick && isCopied(field, kind, form)) {
      clean[tick] = true;
      clean[field] = field === 'workAddress' ? clean.currentAddress : clean.idAddress;
    } else clean[field] = address.parse(form[field]);
  }
  return clean;
}
