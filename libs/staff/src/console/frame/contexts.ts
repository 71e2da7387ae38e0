import type { StaffRole } from '@krapao/protocol';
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

/** Whether whoever is logged in may do what takes one of these roles. */
export function useHasRole(...roles: readonly StaffRole[]): boolean {
  return useMe().roles.some((role) => role === 'admin' || roles.includes(role));
}

export function useMemberPanels(): NonNullable<ConsoleDomain['memberPanels']> {
  return use(DomainsContext).flatMap(({ memberPanels = [] }) => memberPanels);
}
