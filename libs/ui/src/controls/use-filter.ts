import { useSearchParams } from 'react-router-dom';

/** A filter kept in the address, so that it outlasts a reload and the way back. */
export function useFilter<Value extends string>(
  name: string,
  values: readonly Value[],
): [Value | undefined, (value: Value | undefined) => void] {
  const [params, setParams] = useSearchParams();

  function change(value: Value | undefined): void {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [values.find((value) => value === params.get(name)), change];
}
