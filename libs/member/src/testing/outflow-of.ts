import type { Outflow } from '../server';

/** An outflow from no account in particular, for a test of what `approveOutflow` refuses. */
export function outflowOf(memberId: string, satang: number): Outflow {
  return { memberId, satang, kind: 'payment', debits: [], to: { type: 'operator' } };
}
