import { createContext, use } from 'react';
import type { Me } from '../../contract';
import type { ConsoleDomain } from '../console-domain';

export const DomainsContext = createContext<readonly ConsoleDomain[]>([]);
export const MeContext = createContext<Me | null>(null);

/** Who is logged in. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('useMe() works only inside a console screen.');
  return me;
}
