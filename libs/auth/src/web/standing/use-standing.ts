import { useCall } from '@krapao/api-client';
import type { AppPath, CallOutput } from '@krapao/protocol';
import type { UseQueryResult } from '@tanstack/react-query';
import { getStanding, type Standing } from '../../contract';

export function useStanding(pollMs?: number): UseQueryResult<CallOutput<typeof getStanding>> {
  return useCall(getStanding, {}, { pollMs });
}

/** The page that explains why a member cannot log in. */
export function explanationOf(member: Standing | null | undefined): AppPath | undefined {
  if (!member || member.state === 'active') return undefined;
  return member.state === 'terminated' ? '/terminate' : '/lock_user';
}
