import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Asset } from '@krapao/ledger';
import type { StoredFile } from '@krapao/media/server';
import type { Payments, PointsSource, RefundOrder } from '@krapao/payments/server';

/** Each is left out where its domain does not run. */
export interface CarePorts {
  isHighRisk?(db: Queryable, memberId: string): Promise<boolean>;
  /** Without it an officer decides each face check. */
  verifiedFace?: {
    selfieOf(db: Queryable, memberId: string): Promise<StoredFile | undefined>;
    /** The lowest similarity to the selfie, from 0 to 100. Null where that could not be told. */
    compare(db: Queryable, memberId: string, photos: StoredFile[]): Promise<number | null>;
  };
  holderOfCard?(db: Queryable, cardNo: string): Promise<string | undefined>;
  ownerOfQr?(db: Queryable, code: string): Promise<string | undefined>;
  /** Withdrawals that have not left yet. */
  withdrawals?: {
    onAccounts(db: Queryable, accountIds: number[]): Promise<Map<number, number>>;
    cancel(tx: Tx, memberId: string): Promise<void>;
    release(tx: Tx, memberId: string): Promise<void>;
  };
  /** For what a point is worth. */
  points?: PointsSource;
  /** Refunds all that is left of a store's sale. Without it nothing can be disputed. */
  forceRefund?(
    tx: Tx,
    payments: Payments,
    paymentId: string,
    force: RefundOrder['force'],
  ): Promise<void>;
}

export interface Context extends CarePorts {
  keys: Keys;
  payments: Payments;
}

/** Satang for 100 hundredths of an asset. */
export async function rateOf(
  db: Queryable,
  { points }: CarePorts,
  memberId: string,
  asset: Asset,
): Promise<number> {
  return asset === 'points' && points ? (await points(db, memberId)).satangPerPoint : 100;
}
