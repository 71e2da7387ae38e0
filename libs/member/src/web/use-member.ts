import { useCall } from '@krapao/api-client';
import { lineUserId } from '@krapao/line';
import type { CallOutput } from '@krapao/protocol';
import type { UseQueryResult } from '@tanstack/react-query';
import { getMemberByUserId, getProfile } from '../contract';

export function useProfile(): UseQueryResult<CallOutput<typeof getProfile>> {
  return useCall(getProfile, {});
}

/** The member behind this LINE account, before or after login. It fails with `member_not_found`. */
export function useBoundMember(): UseQueryResult<CallOutput<typeof getMemberByUserId>> {
  return useCall(getMemberByUserId, { userId: lineUserId() });
}
