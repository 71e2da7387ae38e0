import { useSearchParams } from 'react-router-dom';

/** The `?id=` of the address, where it is one. */
export function useIdParam(): number | undefined {
  const id = useSearchParams()[0].get('id') ?? '';
  return /^[1-9]\d{0,14}$/.test(id) ? Number(id) : undefined;
}
