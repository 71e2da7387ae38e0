import { codes, type CodeTable } from '@krapao/http';
import type { Failure } from '../../contract';

export const ACCEPTED = '00000';
export const NOT_FOUND = '30003';
export const IN_PROGRESS = '30004';
export const DUPLICATE = '30016';

/** Why an order was turned away, by what the member can do about it. */
export const REFUSALS: Record<Exclude<Failure, 'declined'>, string[]> = {
  // References 1 to 4, and the barcode.
  reference: codes('30009-30013'),
  // Not sold, or the bill is overdue or for another amount.
  amount: codes('30007 30018'),
  // Our login, address, fields or balance, or a company that we may not pay.
  unavailable: codes('20001 20003-20005 30001 30005 30006 30008 30017 30019 30020'),
};

/** `code` in the reply to an order. None says that it was delivered. */
export const ORDER_CODES: CodeTable = {
  done: [],
  refused: Object.values(REFUSALS).flat(),
  pending: [ACCEPTED],
  // Internal faults and too many requests; the codes of an inquiry; a repeat, whose first may be delivered.
  unknown: [...codes('10001-10004 30002'), NOT_FOUND, IN_PROGRESS, DUPLICATE],
};

/** `status` in the answer to an inquiry. Any other is still in progress. */
export const STATUS_CODES: CodeTable = { done: ['2'], refused: ['4'], pending: [], unknown: [] };
