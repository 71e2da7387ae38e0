import { keep, kept } from '@krapao/api-client';
import type { Call } from '@krapao/protocol';
import { useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useLocation, useNavigationType } from 'react-router-dom';

interface KeptFields<Values> {
  /** What was typed before a reload, the end of the session, or a step onward and back. */
  restored: Partial<Values>;
  save(values: Values): void;
  forget(): void;
}

interface Stored<Values> {
  /** The address and the first values. A form that opens on anything else is about something else. */
  about: string;
  typed: Partial<Values>;
}

interface KeepOptions<Values> {
  defaultValues: Values;
  keeps?: readonly (keyof Values)[];
  withholds?(values: Values): readonly (keyof Values)[];
}

const pick = <Values extends FieldValues>(
  values: Values,
  names: readonly (keyof Values)[],
): Partial<Values> =>
  Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<Values>;

export function useKeptFields<Values extends FieldValues>(
  { path }: Call,
  { defaultValues, keeps: names = [], withholds }: KeepOptions<Values>,
): KeptFields<Values> {
  const { pathname, search } = useLocation();
  const isFreshVisit = useNavigationType() === 'PUSH';
  const [fields] = useState((): KeptFields<Values> => {
    if (names.length === 0) return { restored: {}, save: () => undefined, forget: () => undefined };
    const name = `form.${path}`;
    const keptOf = (values: Values): Partial<Values> =>
      pick(
        values,
        names.filter((field) => !withholds?.(values).includes(field)),
      );
    const about = JSON.stringify([pathname + search, keptOf(defaultValues)]);
    if (isFreshVisit) keep(name, undefined);
    const stored = kept<Stored<Values>>(name);
    return {
      restored: stored?.about === about ? stored.typed : {},
      save: (values) => keep(name, { about, typed: keptOf(values) }),
      forget: () => keep(name, undefined),
    };
  });
  return fields;
}
