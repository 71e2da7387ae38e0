import { Grid, Stack } from '@chakra-ui/react';
import { cleanTyped } from '@krapao/thai';
import { TextField, withLargeText } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { ADDRESS_LENGTHS, parseMoo, PLACE_PARTS } from '../../contract';
import { useT } from '../texts';
import { PlaceField } from './place-field';

interface LineFieldProps {
  name: string;
  part: 'house' | 'moo' | 'street';
  check?(typed: string): string | undefined;
}

function LineField({ name, part, check }: LineFieldProps): ReactNode {
  const t = useT();
  const { field, fieldState } = useController({
    name: `${name}.${part}`,
    rules: { validate: check },
  });
  return (
    <TextField
      {...field}
      label={t(`address.${part}`)}
      error={fieldState.error?.message}
      inputMode={part === 'moo' ? 'numeric' : undefined}
      maxLength={ADDRESS_LENGTHS[part]}
      autoComplete="off"
    />
  );
}

/**
 * The `Address` at `name` in the surrounding `Form`, which starts it as `EMPTY_ADDRESS`.
 * What passes here passes the `address` schema, which also cleans it.
 */
export function AddressFields({ name }: { name: string }): ReactNode {
  const t = useT();
  return (
    <Stack gap={4}>
      <Grid templateColumns="3fr 2fr" css={withLargeText({ gridTemplateColumns: '1fr' })} gap={3}>
        <LineField
          name={name}
          part="house"
          check={(typed) => (cleanTyped(typed) ? undefined : t('address.required'))}
        />
        <LineField
          name={name}
          part="moo"
          check={(typed) => (parseMoo(typed) === null ? t('address.mooInvalid') : undefined)}
        />
      </Grid>
      <LineField name={name} part="street" />
      {PLACE_PARTS.map((part) => (
        <PlaceField key={part} name={name} part={part} />
      ))}
    </Stack>
  );
}
