import { NAME_MAX_LENGTH } from '@krapao/member/contract';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isOptional } from '../../contract';
import { useT } from '../texts';
import { useAnswer, useApplication, type Values } from '../wizard/application';

const QUESTIONS = {
  citizenId: { invalid: 'problems.citizenId', inputMode: 'numeric' },
  laserCode: {
    invalid: 'errors.laser_code_invalid',
    autoCapitalize: 'characters',
    placeholder: 'JT0-0000000-00',
  },
  passportNo: { invalid: 'problems.passportNo', autoCapitalize: 'characters' },
  firstNameTh: { invalid: 'problems.thai', lang: 'th' },
  lastNameTh: { invalid: 'problems.thai', lang: 'th' },
  firstNameEn: { invalid: 'problems.english', lang: 'en' },
  lastNameEn: { invalid: 'problems.english', lang: 'en' },
  occupationDetail: { invalid: 'problems.required' },
  company: { invalid: 'problems.required' },
  businessDetail: { invalid: 'problems.required' },
} as const;

export function TextQuestion({ name }: { name: keyof typeof QUESTIONS }): ReactNode {
  const t = useT();
  const { invalid, ...keyboard } = QUESTIONS[name];
  const { field, fieldState } = useAnswer(name, t(invalid));
  const optional = isOptional(name, useApplication().kind, useWatch() as Values);
  const label = t(`fields.${name}`);
  return (
    <TextField
      {...field}
      {...keyboard}
      label={optional ? t('optional', { label }) : label}
      error={fieldState.error?.message}
      maxLength={NAME_MAX_LENGTH}
      autoComplete="off"
      spellCheck={false}
    />
  );
}
