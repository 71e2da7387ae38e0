import { defineDraft, defineStore } from '@krapao/api-client';
import type { CouponSaving, SourceChoice } from '@krapao/payments/contract';
import type { CallOutput } from '@krapao/protocol';
import type { payStore, refundSale, Sale, Scanned } from '../contract';
import type { moveStoreMoney } from '../contract/money';
import type { MoneyMove } from '../contract/money';

/** The payer's position is not part of it: that is read afresh, and never stored. */
export interface PaymentDraft {
  scanned: Scanned;
  amountSatang: number;
  coupon?: CouponSaving | null;
  /** The best coupon that the payer could use. */
  offer?: CouponSaving | null;
  /** What it was last sent with. */
  choice?: SourceChoice;
}

export const usePaymentDraft = defineDraft<PaymentDraft, CallOutput<typeof payStore>>('pos.pay');

export interface RefundDraft {
  storeId: string;
  sale: Sale;
  amountSatang: number;
}

export const useRefundDraft = defineDraft<RefundDraft, CallOutput<typeof refundSale>>('pos.refund');

export interface MoneyDraft {
  storeId: string;
  move: MoneyMove;
  amountSatang?: number;
}

export const useMoneyDraft = defineDraft<MoneyDraft, CallOutput<typeof moveStoreMoney>>(
  'pos.money',
);

export const useLiveOptions = defineStore({ sound: true }, { persistAs: 'pos.live' });
