import type { Localized } from '@krapao/protocol';
import type {
  BillerGroup,
  Failure,
  Network,
  OrderKind,
  PostingTime,
  ReferenceField,
} from '../../contract';

export const CALLBACK_PATH = '/api/v1/bills/supplierCallback';

/** A network or a biller, on the supplier's terms. */
export interface Product {
  kind: OrderKind;
  /** The supplier's name for it. */
  code: string;
  network?: Network;
  name: Localized;
  group: BillerGroup;
  feeSatang: number;
  minSatang: number;
  maxSatang: number;
  /** Of a top-up: the only amounts that are sold. */
  amountsSatang: number[];
  fields: ReferenceField[];
  barcodeOnly: boolean;
  /** Of one that the adapter knows well enough to offer before staff have looked at it. */
  known?: { printedIds: string[]; postsIn: PostingTime };
}

export interface SupplierOrder {
  /** Ours. The supplier takes each once, so sending it again cannot deliver twice. */
  reference: string;
  product: Pick<Product, 'kind' | 'code'>;
  amountSatang: number;
  references: readonly string[];
  barcode: string | null;
  callbackUrl: string;
}

/** `code` is the supplier's own, for staff. `duplicate` says that it has the order, and no more. */
export type SendAnswer = { code: string } & (
  | { outcome: 'accepted'; supplierId: string; costSatang?: number }
  | { outcome: 'refused'; failure: Failure }
  | { outcome: 'duplicate' | 'unknown' }
);

export interface InquiryAnswer {
  outcome: 'done' | 'failed' | 'in_progress' | 'not_found' | 'unknown';
  code: string;
  /** Ours, by the supplier's books. An ending counts only if it is the order's. */
  reference?: string;
  receiptNo?: string;
}

/** Whoever sells us top-ups and pays our members' bills, from a prepaid balance. No method rejects. */
export interface Supplier {
  /** Undefined while it has no key. */
  url?: string;
  /** Undefined without a usable answer, like `balance`. */
  catalogue(): Promise<Product[] | undefined>;
  balance(): Promise<{ satang?: number; code: string }>;
  send(order: SupplierOrder): Promise<SendAnswer>;
  inquire(supplierId: string): Promise<InquiryAnswer>;
  /** The order that a callback names. It proves nothing. */
  readCallback(body: unknown): { reference: string; supplierId: string } | undefined;
  /** What the supplier wants in reply to a callback. */
  callbackReply(takenFor: string | undefined): string;
}
