import type { AppLink } from '@krapao/protocol';
import { isSentBack, routeOf, type Standing } from '../contract';

/** The member's wizard or correction form, or their status page when there is nothing to fill in. */
export function formRouteOf(standing: Standing): AppLink {
  const { status, kind, hasDraft } = standing;
  if (isSentBack(status)) return kind === 'citizen' ? '/kyc_adjust' : '/kyc_national/adjust';
  return routeOf(status === 'riskChange' && hasDraft ? { kind, status: 'none' } : standing);
}
