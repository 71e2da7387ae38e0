import type { Queryable } from '@krapao/db';
import { readRecord, writeRecord } from '@krapao/http/stand-in';
import type { Claims } from '../../providers/2c2p/envelope';
import { wireTime } from '../../providers/gateway';

export const NAME = '2c2p';

/** The result code and the status of a refund, from when it is asked for. */
export const REFUND_MODES = {
  pay: ['00', 'RF'],
  pending: ['42', 'RP'],
  'lose-reply': ['95', 'RF'],
  reject: ['44', 'RR'],
} as const;

export interface InvoiceRefund {
  idempotencyID?: string;
  satang: number;
  referenceNo: string;
  respCode: string;
  status: 'RF' | 'RP' | 'RR';
}

export interface Invoice {
  invoiceNo: string;
  idempotencyID?: string;
  description: string;
  satang: number;
  expiresAt: string;
  frontendReturnUrl: string;
  backendReturnUrl: string;
  declined?: boolean;
  paid?: { satang: number; tranRef: string; at: string; eci?: string };
  request3DS?: 'Y' | 'F' | 'N';
  /** Pending refunds count too. */
  refundedSatang: number;
  refunds?: InvoiceRefund[];
  refundMode?: keyof typeof REFUND_MODES;
  /** Approved, and not yet settled. */
  unsettled?: boolean;
}

export const readInvoice = (db: Queryable, invoiceNo: string): Promise<Invoice | undefined> =>
  readRecord(db, NAME, invoiceNo);

export const writeInvoice = (db: Queryable, invoice: Invoice): Promise<void> =>
  writeRecord(db, NAME, invoice.invoiceNo, invoice);

/** The fields of both the notification and the inquiry. */
export function resultOf({ invoiceNo, paid, ...invoice }: Invoice, now: Date): Claims {
  const base = { invoiceNo, currencyCode: 'THB', channelCode: 'VI', amount: invoice.satang / 100 };
  if (!paid) {
    if (new Date(invoice.expiresAt) <= now)
      return { ...base, respCode: '9020', respDesc: 'Expired' };
    if (invoice.declined) return { ...base, respCode: '4005', respDesc: 'Do not honor' };
    return { ...base, respCode: '0001', respDesc: 'Pending' };
  }
  const standing = invoice.refunds?.length
    ? { respCode: '4110', respDesc: 'Settled' }
    : { respCode: '0000', respDesc: 'Success' };
  return {
    ...base,
    amount: paid.satang / 100,
    tranRef: paid.tranRef,
    referenceNo: paid.tranRef,
    approvalCode: '000000',
    accountNo: '411111XXXXXX1111',
    agentCode: 'SANDBOX',
    paymentScheme: 'VI',
    eci: paid.eci ?? '07',
    transactionDateTime: wireTime(new Date(paid.at)).replace(/\D/g, ''),
    ...(invoice.refundedSatang === paid.satang
      ? { respCode: '4120', respDesc: 'Refunded' }
      : standing),
  };
}
