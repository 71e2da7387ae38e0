import { Box, chakra, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useSurroundingForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { Checkbox, SelectField, TextField } from '@krapao/ui';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { type FieldValues, useWatch } from 'react-hook-form';
import { type Choices, searchStores } from '../../contract/audiences';
import { useT } from '../texts';

/** For a figure that may be left empty. What cannot be read fails the schema. */
export const unlessEmpty = (
  text: string,
  parse: (text: string) => number | null,
): number | undefined => (text.trim() ? (parse(text) ?? NaN) : undefined);

interface FieldOf {
  name: string;
  label: string;
  hint?: string;
}

/** A number of the surrounding form. */
export function FigureField({ name, label, hint }: FieldOf): ReactNode {
  const { field } = useSurroundingForm<FieldValues>();
  // The error takes the hint's place, and the hint may be what states the range.
  const invalid = [useT()('figureInvalid'), hint].filter(Boolean).join(' ');
  return (
    <TextField
      label={label}
      hint={hint}
      inputMode="decimal"
      autoComplete="off"
      {...field(name, { invalid })}
    />
  );
}

export interface Option {
  value: string;
  label: string;
}

export function useOptions(): (named: Choices['coupons']) => Option[] {
  const language = useLanguage();
  return (named) => named.map(({ id, name }) => ({ value: String(id), label: name[language] }));
}

export function OneOf({
  name,
  label,
  hint,
  options,
  none,
}: FieldOf & { options: Option[]; none?: string }): ReactNode {
  const { field } = useSurroundingForm<FieldValues>();
  return (
    <SelectField label={label} hint={hint} {...field(name, { invalid: useT()('chooseOne') })}>
      {none && <option value="">{none}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

/** Checkboxes whose field is the list of the values that are ticked. */
export function AnyOf({
  name,
  label,
  hint,
  options,
  children,
}: FieldOf & { options: Option[]; children?: ReactNode }): ReactNode {
  const { control, setValue } = useSurroundingForm<FieldValues>();
  const ticked = useWatch({ control, name }) as string[];
  const toggle = (value: string): void =>
    setValue(
      name,
      ticked.includes(value) ? ticked.filter((one) => one !== value) : [...ticked, value],
    );
  return (
    <chakra.fieldset minW={0}>
      <chakra.legend textStyle="strong">{label}</chakra.legend>
      {children}
      <Flex wrap="wrap" columnGap={4}>
        {options.map(({ value, label: text }) => (
          <Checkbox
            key={value}
            label={text}
            checked={ticked.includes(value)}
            onChange={() => toggle(value)}
          />
        ))}
      </Flex>
      <Box textStyle="small" color="muted">
        {hint}
      </Box>
    </chakra.fieldset>
  );
}

/** The form's `storeIds`: those that are chosen, and those that a search finds. */
export function StoresField(): ReactNode {
  const t = useT();
  const [search, setSearch] = useState('');
  const { control } = useSurroundingForm<FieldValues>();
  const ids = useWatch({ control, name: 'storeIds' }) as string[];
  const found = useCall(searchStores, { search: useDeferredValue(search) }).data ?? [];
  const chosen = useCall(searchStores, { ids }).data ?? [];
  const stores = [...found, ...chosen.filter(({ id }) => !found.some((store) => store.id === id))];
  return (
    <AnyOf
      name="storeIds"
      label={t('stores.label')}
      hint={t('stores.hint')}
      options={stores.map(({ id, name }) => ({ value: id, label: name }))}
    >
      <TextField
        type="search"
        label={t('stores.search')}
        maxLength={200}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
    </AnyOf>
  );
}
