import { defineStore } from '@krapao/api-client';
import { useLocation } from 'react-router-dom';

const useSearches = defineStore<Record<string, string>>({});

/** Search text that stays out of the address and of storage, and is still there after Back. */
export function useRememberedSearch(label: string): [string, (search: string) => void] {
  const name = `${useLocation().pathname} ${label}`;
  const search = useSearches((searches) => searches[name] ?? '');
  return [search, (text) => useSearches.setState({ [name]: text })];
}
