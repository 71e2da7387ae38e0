import { chakra } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { DEFAULT_BRAND } from '@krapao/protocol';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { parseColor } from '../contract';
import { useT } from './texts';
import type { BrandValues } from './values';

export function ColorField({ name }: { name: 'primary' | 'secondary' }): ReactNode {
  const t = useT();
  const { control, field, setValue } = useSurroundingForm<BrandValues>();
  const typed = useWatch({ control, name });
  const picker = (
    <chakra.input
      type="color"
      aria-label={t(`colors.${name}.pick`)}
      value={parseColor(typed) ?? DEFAULT_BRAND.colors[name]}
      onChange={({ target }) => setValue(name, target.value, { shouldDirty: true })}
      flexShrink={0}
      boxSize={10}
      mr={2}
    />
  );
  return (
    <TextField
      label={t(`colors.${name}.label`)}
      hint={t(`colors.${name}.hint`)}
      end={picker}
      {...field(name, { invalid: t('colors.invalid') })}
    />
  );
}
