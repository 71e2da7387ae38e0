import type { CardTransaction } from './history';

/** `refund` is the giving back itself, and the last two are what it gave back. */
export type TransactionState =
  'success' | 'pending' | 'fail' | 'refund' | 'refunded' | 'partlyRefunded';

/** What a transaction's row, slip and statement line all say of it. */
export function stateOf({ status, refundedSatang }: CardTransaction): TransactionState {
  if (refundedSatang === 0) return status;
  return status === 'refund' ? 'refunded' : 'partlyRefunded';
}

/** What it did to the balance. */
export const netOf = ({ amountSatang, feeSatang }: CardTransaction): number =>
  amountSatang - feeSatang;
