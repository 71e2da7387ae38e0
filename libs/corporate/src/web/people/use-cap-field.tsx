import { cleanTyped, formatHundredths, parseAmount } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { MAX_CAP } from '../../contract/fields';
import { useT } from '../texts';

function parseCap(typed: string): number | undefined {
  const cap = /^0+(\.0*)?$/.test(cleanTyped(typed)) ? 0 : parseAmount(typed);
  return cap !== null && cap <= MAX_CAP ? cap : undefined;
}

interface CapField {
  field: ReactNode;
  /** Null for the default. Undefined for bad input, which the field then points out. */
  read(): number | null | undefined;
}

/** The field may be left empty only where there is a `defaultCap` to follow. */
export function useCapField(initial: number | null, defaultCap?: number): CapField {
  const t = useT();
  const [typed, setTyped] = useState(initial === null ? '' : formatHundredths(initial));
  const [tried, setTried] = useState(false);
  const isOptional = defaultCap !== undefined;
  const cap = isOptional && typed.trim() === '' ? null : parseCap(typed);
  const problem = t('cap.invalid', { max: formatHundredths(MAX_CAP) });
  return {
    field: (
      <TextField
        label={t('cap.label')}
        hint={
          isOptional ? t('cap.hint', { cap: formatHundredths(defaultCap) }) : t('cap.defaultHint')
        }
        inputMode="decimal"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        error={tried && cap === undefined ? problem : undefined}
      />
    ),
    read() {
      setTried(true);
      return cap;
    },
  };
}
