import { defineEvent } from '@krapao/jobs';
import type { Localized } from '@krapao/protocol';
import type { Source } from '../contract';
import { partsOf } from './payment/moves';
import type { Payment } from './schema';
import type { SaleCategory, Seller } from './seller';

/** Every event carries all of this, since events may be handled in any order. */
export interface PaymentFacts {
  paymentId: string;
  seller: string;
  sellerRef: string;
  category: SaleCategory;
  /** The payer. */
  memberId: string;
  /** A store's owner, or for a top-up the payer. */
  payeeMemberId: string | null;
  affiliateCode: string | null;
  description: Localized;
  amountSatang: number;
  /** The part of the amount that earns bonuses. */
  bonusSatang: number;
  feeSatang: number;
  source: Source | null;
  /** The part of the amount that points paid. */
  pointsSatang: number;
  /** The part of `pointsSatang` that was promotional. An event queued by an earlier release has none. */
  promoSatang?: number;
  /** The ledger's reference, and the time whose rates apply. Null if it never settled. */
  transactionId: string | null;
  settledAt: string | null;
  /** When this event happened. */
  at: string;
}

export interface RefundedSoFar {
  amountSatang: number;
  bonusSatang: number;
}

export interface RefundFacts extends PaymentFacts {
  refundKey: string;
  before: RefundedSoFar;
  after: RefundedSoFar;
}

/** A `quiet` one is demo history, of which nobody is told. */
export const paymentSettled = defineEvent<PaymentFacts & { quiet?: boolean }>('payment.settled');
/** After a timeout, late money may still settle it. */
export const paymentEnded = defineEvent<PaymentFacts & { status: 'timeout' | 'cancelled' }>(
  'payment.ended',
);
export const paymentRefunded = defineEvent<RefundFacts>('payment.refunded');
/** It can no longer be refunded. */
export const paymentFinal = defineEvent<PaymentFacts & { refunded: RefundedSoFar }>(
  'payment.final',
);

export const refundedSoFar = (payment: Payment): RefundedSoFar => ({
  amountSatang: payment.refundedSatang,
  bonusSatang: payment.refundedBonusSatang,
});

export function factsOf(payment: Payment, { category }: Seller, at: Date): PaymentFacts {
  const { seller, sellerRef, memberId, payeeMemberId, affiliateCode, description } = payment;
  const { amountSatang, bonusSatang, feeSatang, source, pointsSatang, transactionId } = payment;
  return {
    paymentId: payment.id,
    seller,
    sellerRef,
    category,
    memberId,
    payeeMemberId,
    affiliateCode,
    description,
    amountSatang,
    bonusSatang,
    feeSatang,
    source,
    pointsSatang,
    promoSatang: partsOf(payment, amountSatang).promoSatang,
    transactionId,
    settledAt: payment.settledAt?.toISOString() ?? null,
    at: at.toISOString(),
  };
}
