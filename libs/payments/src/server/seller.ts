import type { Queryable, Tx } from '@krapao/db';
import type { AccountName, Reason } from '@krapao/ledger';
import type { ModuleWithUploads } from '@krapao/media/server';
import type { AppLink, Localized } from '@krapao/protocol';
import type { Source } from '../contract';
import type { Book } from './ports';
import type { Payment } from './schema';

export type SaleCategory = 'top_up' | 'shop_goods' | 'store_payment' | 'service' | 'bill_payment';

/** The hooks run in the payment's transaction, and touch only the seller's own rows. */
export interface Seller {
  /** Stored with each payment, so it never changes. */
  kind: string;
  /** The payee on a slip, unless the order has its own. */
  name: Localized;
  /** What bonus plans go by. */
  category: SaleCategory;
  /** The ledger reason of its payments. */
  reason: Reason;
  /** The system account that takes the money of its orders, unless each has a payee. */
  salesAccount?: AccountName;
  /** The part of a payment that is our own sale and so bears VAT. The whole, unless said. */
  taxedSatang?(db: Queryable, payment: Payment): Promise<number>;
  sources: readonly Source[];
  /** Points may pay a part, beside one other source. */
  mixesPoints?: true;
  /** A payee gets points for points. Without it they get baht on their card, whatever paid. */
  paysInKind?: true;
  /**
   * Promotional points pay too, ahead of the member's other points. Leave it out for anything that
   * could become money again, such as a top-up or a bill. A payee must be paid in kind.
   */
  takesPromo?: true;
  /** `/sof` unless said. */
  chooser?: '/credit_sof';
  /** Where the member goes once the payment has completed or ended. */
  receiptRoute(payment: Payment): AppLink;
  /** Locks the seller's row ahead of the payment's. A seller whose hooks write needs it. */
  lock?(tx: Tx, sellerRef: string): Promise<unknown>;
  onSettled?(tx: Tx, payment: Payment): Promise<unknown>;
  /** It timed out or was cancelled. */
  onEnded?(tx: Tx, payment: Payment): Promise<unknown>;
  /** Money came after the timeout. True settles the payment. Otherwise the money goes back. */
  acceptLate?(tx: Tx, payment: Payment): Promise<boolean>;
}

export interface Order {
  memberId: string;
  /** The seller's own id for what is sold. */
  sellerRef: string;
  amountSatang: number;
  description: Localized;
  /** The part that earns bonuses, where it is not the whole. What promotional points pay comes off it. */
  bonusSatang?: number;
  affiliateCode?: string;
  /** A member who gets the amount less the fee. Without one it is the operator's income. */
  payee?: {
    memberId: string;
    name?: Localized;
    feeSatang?: number;
    /** A baht account of theirs, such as a store's balance, that is paid in place of their card. */
    accountId?: number;
    /** A discount that the amount is already less by, and that the operator makes up to them. */
    subsidySatang?: number;
  };
  /** From settlement. 0 for never. Without it, until the seller calls `setRefundableUntil`. */
  refundDays?: number;
}

export interface ModuleWithPayments extends ModuleWithUploads {
  sellers?: readonly Seller[];
  books?: readonly Book[];
}
