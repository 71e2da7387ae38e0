declare const cleared: unique symbol;

/** An amount that leaves one account. */
export interface Debit {
  accountId: number;
  amount: number;
}

/** Debits that passed the outflow check. Spread two of these to join them. */
export type ClearedDebits = readonly (Debit & { [cleared]: true })[];

/**
 * For what the operator takes, whatever the owner may do: a correction, a chargeback, an expiry.
 * Never for what a member asked for.
 */
export const BY_OPERATOR = 'by-operator';

/** The right to take value out of an owned account. `approveOutflow` gives a member's. */
export type Clearance = ClearedDebits | typeof BY_OPERATOR;

/** For `approveOutflow`, and for finishing what it approved in an earlier transaction. */
export const clearDebits = (debits: readonly Debit[]): ClearedDebits => debits as ClearedDebits;

/** The accounts that would lose more than was cleared. A negative debit is money coming in. */
export function unclearedAccounts(debits: readonly Debit[], clearance: Clearance = []): number[] {
  if (clearance === BY_OPERATOR) return [];
  const excess = new Map<number, number>();
  const add = (accountId: number, amount: number): unknown =>
    excess.set(accountId, (excess.get(accountId) ?? 0) + amount);
  for (const { accountId, amount } of debits) add(accountId, amount);
  for (const { accountId, amount } of clearance) add(accountId, -amount);
  return [...excess].flatMap(([accountId, amount]) => (amount > 0 ? accountId : []));
}

/** A mistake in the calling code, which its first test meets. */
export class UnclearedOutflow extends Error {
  override readonly name = 'UnclearedOutflow';

  constructor(reason: string) {
    super(
      `${reason} takes more from an owned account than was cleared. Call approveOutflow, and pass its clearance.`,
    );
  }
}
