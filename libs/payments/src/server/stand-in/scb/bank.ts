import type { Queryable } from '@krapao/db';
import { readRecord, readRecords } from '@krapao/http/stand-in';
import { wireBaht, wireTime } from '../../providers/gateway';

export const NAME = 'scb';
export const BILLS = 'scb-bill';
export const TRANSFERS = 'scb-transfer';

export const SCB_SANDBOX = {
  SCB_API_KEY: 'sandbox-key',
  SCB_API_SECRET: 'sandbox-secret',
  SCB_BILLER_ID: '010559900001901',
  SCB_REF3_PREFIX: 'SCB',
  SCB_WECHAT_COMPANY_ID: '001',
  SCB_WECHAT_TERMINAL_ID: '001000000000001',
};

/** A QR or deep link that the bank gave out. */
export interface Bill {
  kind: 'PromptPay' | 'SCB Easy' | 'WeChat Pay';
  ref1: string;
  ref2?: string;
  ref3?: string;
  satang: number;
  /** A deep link's. A QR never expires. */
  expiresAt?: string;
  linkId?: string;
  callbackUrl?: string;
}

/** Money that moved. */
export interface Transfer extends Bill {
  transRef: string;
  billerId: string;
  day: string;
  at: string;
}

export const readBill = (db: Queryable, ref1: string): Promise<Bill | undefined> =>
  readRecord(db, BILLS, ref1);

export async function readTransfers(db: Queryable, match: Partial<Transfer>): Promise<Transfer[]> {
  return (await readRecords<Transfer>(db, TRANSFERS, match)).map(({ body }) => body).reverse();
}

/** A record of the bill inquiry, where a field with nothing to say is empty, the currency too. */
export const recordOf = (transfer: Transfer): object => ({
  ...confirmationOf(transfer),
  eventCode: '00300100',
  reverseFlag: '',
  currencyCode: '',
  equivalentAmount: '',
});

/** The shape of a callback. */
export function confirmationOf({
  kind,
  transRef,
  ref1,
  ref2,
  ref3,
  ...transfer
}: Transfer): object {
  const always = {
    transactionId: transRef,
    amount: wireBaht(transfer.satang),
    transactionDateandTime: `${wireTime(new Date(transfer.at)).replace(' ', 'T')}+07:00`,
    currencyCode: '764',
    transactionType: 'Domestic Transfers',
  };
  if (kind === 'WeChat Pay') {
    const { SCB_WECHAT_COMPANY_ID: merchantId, SCB_WECHAT_TERMINAL_ID: terminalId } = SCB_SANDBOX;
    return {
      ...always,
      amount: `${always.amount}00`,
      qrId: ref1,
      paymentMethod: 'WECHATPAY',
      merchantId,
      terminalId,
    };
  }
  return {
    ...always,
    billPaymentRef1: ref1,
    billPaymentRef2: ref2,
    billPaymentRef3: ref3,
    payeeProxyId: transfer.billerId,
    payeeProxyType: 'BILLERID',
    channelCode: 'PMH',
    payerName: 'Sandbox Payer',
    payerAccountNumber: '0000000001',
    sendingBankCode: '014',
    receivingBankCode: '014',
  };
}
