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

const pick = <Values extends FieldValues>(
  values: Values,
  names: readonly (keyof Values)[],
): Partial<Values> =>
  Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<Values>;

export function useKeptFields<Values extends FieldValues>(
  { path }: Call,
  defaultValues: Values,
  names: readonly (keyof Values)[] = [],
): KeptFields<Values> {
  const { pathname, search } = useLocation();
  const isFreshVisit = useNavigationType() === 'PUSH';
  const [fields] = useState((): KeptFields<Values> => {
    if (names.length === 0) return { restored: {}, save: () => undefined, forget: () => undefined };
    const name = `form.${path}`;
    const about = JSON.stringify([pathname + search, pick(defaultValues, names)]);
    if (isFreshVisit) keep(name, undefined);
    const stored = kept<Stored<Values>>(name);
    return {
      restored: stored?.about === about ? stored.typed : {},
      save: (values) => keep(name, { about, typed: pick(values, names) }),
      forget: () => keep(name, undefined),
    };
  });
  return fields;
}
