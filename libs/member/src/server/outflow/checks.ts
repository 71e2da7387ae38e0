import { defineExtensionPoint, type Extension, type Tx } from '@krapao/db';
import type { Asset, Debit } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import type { Member } from '../read-member';

/**
 * - `transfer`: to another member, for nothing in return.
 * - `withdrawal`: to a bank, also when a card is closed.
 * - `payment`: to a store, or for what the operator sells.
 * - `conversion`: into another asset of their own.
 * - `refund`: a seller gives a payment back.
 * - `use`: of credit that was bought earlier.
 * - `surrender`: they give a balance up.
 */
export type OutflowKind =
  'transfer' | 'withdrawal' | 'payment' | 'conversion' | 'refund' | 'use' | 'surrender';

/** Value that is about to leave at a member's wish. */
export interface Outflow {
  memberId: string;
  kind: OutflowKind;
  /** What each account loses, fees included. A payment may mix assets. */
  debits: readonly (Debit & { asset: Asset })[];
  /** What it is all worth in baht, which is what limits count. */
  satang: number;
  to: { type: 'member' | 'bank_account'; id: string } | { type: 'operator' };
  /** The value stays theirs, or they agreed earlier, as to a renewal. The cooling-off cap ignores it. */
  agreed?: boolean;
  /** The part of `satang` that promotional points pay. */
  promoSatang?: number;
  /** What the operator adds to `satang` for the receiver, to make up a coupon's discount. */
  couponSatang?: number;
  /** Its receiver asked for it, as for a share of a bill. */
  requested?: boolean;
}

/** An outflow that was approved `at` a time and put on hold, and then never left. */
export type UndoneOutflow = Pick<Outflow, 'memberId' | 'kind' | 'satang'> & { at: Date };

/**
 * A domain's own rule on every outflow. Both steps run in the outflow's transaction, with the
 * member's row locked, so one member's outflows come one at a time. Lock no ledger account in them.
 */
export interface OutflowCheck {
  /** Gives what to tell the member, to refuse. It must not write: a caller may carry on after a refusal. */
  refusal?(tx: Tx, outflow: Outflow, member: Member): Promise<Localized | undefined>;
  /** Runs once no check has refused, to count the outflow. */
  record?(tx: Tx, outflow: Outflow, member: Member): Promise<unknown>;
  /** Takes back what `record` counted. */
  undo?(tx: Tx, outflow: UndoneOutflow): Promise<unknown>;
  /** Until when a withdrawal of this much must wait for staff. It is asked for the quote too. */
  reviewUntil?(tx: Tx, memberId: string, satang: number): Promise<Date | undefined>;
}

export const outflowChecks = defineExtensionPoint<OutflowCheck>('member.outflow-checks');

/** For a module's `extensions`. */
export function checkOutflows(check: OutflowCheck): Extension {
  return outflowChecks.extend(check);
}

/** Until when staff may look at a withdrawal before it is sent. Null where it can go at once. */
export async function withdrawalReviewOf(
  tx: Tx,
  memberId: string,
  satang: number,
): Promise<Date | null> {
  let latest: Date | null = null;
  for (const check of outflowChecks.read(tx)) {
    const until = await check.reviewUntil?.(tx, memberId, satang);
    if (until && (!latest || until > latest)) latest = until;
  }
  return latest;
}
