import { useSurroundingForm } from '@krapao/form';
import { formatHundredths, parseAmountOrZero } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { MAX_CAP } from '../../contract/fields';
import { useT } from '../texts';

/** Null, which follows the default, for an empty field alone. */
export const parseCap = (typed: string): number | null =>
  typed.trim() ? (parseAmountOrZero(typed) ?? NaN) : null;

/** The form's `capHundredths`. It may be left empty only where there is a `defaultCap` to follow. */
export function CapField({ defaultCap }: { defaultCap?: number }): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ capHundredths: string }>();
  return (
    <TextField
      label={t('cap.label')}
      hint={
        defaultCap === undefined
          ? t('cap.defaultHint')
          : t('cap.hint', { cap: formatHundredths(defaultCap) })
      }
      inputMode="decimal"
      autoComplete="off"
      {...form.field('capHundredths', {
        invalid: t('cap.invalid', { max: formatHundredths(MAX_CAP) }),
      })}
    />
  );
}
