import { chakra, Flex } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useT } from '../../texts';
import { SmallButton } from '../small-button';

/** The look of a field in a toolbar. */
export const CONTROL = {
  // Not a fixed height, which would cut the Thai marks off large text.
  minH: '2rem',
  maxW: 'full',
  px: 3,
  bg: 'surface',
  borderWidth: '1px',
  borderColor: 'outline',
  rounded: '10px',
  textStyle: 'small',
} as const;

/** Search text kept in the address. */
export function useSearch(): [string, (search: string) => void] {
  const [params, setParams] = useSearchParams();

  function change(search: string): void {
    const next = new URLSearchParams(params);
    if (search) next.set('search', search);
    else next.delete('search');
    setParams(next, { replace: true });
  }
  return [params.get('search') ?? '', change];
}

interface SearchBoxProps {
  label: string;
  value: string;
  onChange(search: string): void;
  /** Searches at each key, for rows that are already here. Otherwise on Enter or the button. */
  instant?: boolean;
}

export function SearchBox({ label, value, onChange, instant }: SearchBoxProps): ReactNode {
  const t = useT();
  return (
    <Flex
      as="form"
      gap={2}
      wrap="wrap"
      maxW="full"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(String(new FormData(event.target as HTMLFormElement).get('search')).trim());
      }}
    >
      <chakra.input
        type="search"
        name="search"
        autoComplete="off"
        maxLength={200}
        aria-label={label}
        placeholder={label}
        defaultValue={value}
        onChange={({ target }) => (instant || !target.value) && onChange(target.value)}
        w={instant ? '16rem' : '24rem'}
        _placeholder={{ color: 'muted' }}
        {...CONTROL}
      />
      {!instant && (
        <SmallButton type="submit">
          <Search size={16} aria-hidden />
          {t('table.search')}
        </SmallButton>
      )}
    </Flex>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  return (
    <chakra.select
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
      {...CONTROL}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </chakra.select>
  );
}

interface SelectFilterProps<Value extends string> {
  label: string;
  options: SelectProps<Value>['options'];
  /** Undefined for all. It pairs with `useFilter` of `@krapao/ui`. */
  value: Value | undefined;
  onChange(value: Value | undefined): void;
}

export function SelectFilter<Value extends string>(props: SelectFilterProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  const t = useT();
  return (
    <Select<Value | ''>
      label={label}
      options={[{ value: '', label: t('table.all', { label }) }, ...options]}
      value={value ?? ''}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}
