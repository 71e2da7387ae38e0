import { useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { SearchBox, SelectFilter, useSearch } from './filters';
import { useRememberedSearch } from './use-remembered-search';

/**
 * The text to pass to a call, and its box for a table's `filters`. A `secret` search, which may be
 * an identity number, stays out of the address and so out of the browser's history.
 */
export function useSearchBox(label: string, { secret = false } = {}): [string, ReactNode] {
  const inAddress = useSearch();
  const inMemory = useRememberedSearch(label);
  const [value, onChange] = secret ? inMemory : inAddress;
  return [value, <SearchBox key="search" label={label} value={value} onChange={onChange} />];
}

/** A choice kept in the address as `name`, its list for a table's `filters`, and its setter. */
export function useSelectFilter<Value extends string>(
  name: string,
  label: string,
  values: readonly Value[],
  labelOf: (value: Value) => string,
): [Value | undefined, ReactNode, (value: Value | undefined) => void] {
  const [value, onChange] = useFilter(name, values);
  const options = values.map((option) => ({ value: option, label: labelOf(option) }));
  return [
    value,
    <SelectFilter key={name} label={label} options={options} value={value} onChange={onChange} />,
    onChange,
  ];
}
