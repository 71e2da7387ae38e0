import { serverNow } from '@krapao/api-client';
import { bangkokDay } from '@krapao/thai';
import { createContext, use } from 'react';
import { useController, type UseControllerReturn } from 'react-hook-form';
import {
  problemOf,
  type Correction,
  type Draft,
  type Form,
  type Kind,
  type TextField,
} from '../../contract';
import { useT } from '../texts';

/** The form, and whether the server holds the head turns. */
export type Values = Form & { liveness: boolean };

export interface Application extends Draft {
  kind: Kind;
  corrections: Correction[];
}

export const ApplicationContext = createContext<Application | null>(null);

export function useApplication(): Application {
  const application = use(ApplicationContext);
  if (!application) throw new Error('useApplication() works only inside the wizard.');
  return application;
}

export const today = (): string => bangkokDay(serverNow());

/** A field under the rules that the server applies. `invalid` says what a readable answer looks like. */
export function useAnswer(name: TextField, invalid = ''): UseControllerReturn<Values, TextField> {
  const t = useT();
  const { kind } = useApplication();
  function validate(_value: string, values: Values): string | undefined {
    const problem = problemOf(name, kind, values, today());
    return (
      problem &&
      (problem === 'invalid' ? invalid || t('problems.required') : t(`problems.${problem}`))
    );
  }
  return useController<Values, TextField>({ name, rules: { validate } });
}
