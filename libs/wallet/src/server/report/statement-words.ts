import type { Language } from '@krapao/protocol';
import type { CardTransaction } from '../../contract';

export const WORDS = {
  th: {
    title: 'รายการเดินบัญชีบัตร GCARD',
    holder: 'ชื่อผู้ถือบัตร',
    issued: 'ออกเมื่อ',
    opening: 'ยอดยกมา',
    closing: 'ยอดยกไป',
    in: 'เงินเข้า',
    out: 'เงินออก',
    date: 'วันที่',
    time: 'เวลา',
    type: 'รายการ',
    party: 'คู่รายการ',
    note: 'ข้อความ',
    reference: 'เลขที่รายการ',
    fee: 'ค่าธรรมเนียม',
    balance: 'คงเหลือ',
    none: 'ไม่มีรายการในเดือนนี้',
    units: 'จำนวนเงินเป็นบาทและรวมค่าธรรมเนียมแล้ว ไม่รวมรายการที่รอดำเนินการ',
    refund: 'คืนเงิน',
    top_up: 'เติมเงิน',
    withdraw: 'ถอนเงิน',
    transfer: 'โอนเงิน',
    receive: 'รับเงิน',
    payment: 'ชำระเงิน',
  },
  en: {
    title: 'GCARD statement',
    holder: 'Cardholder',
    issued: 'Issued',
    opening: 'Opening balance',
    closing: 'Closing balance',
    in: 'Money in',
    out: 'Money out',
    date: 'Date',
    time: 'Time',
    type: 'Transaction',
    party: 'Other party',
    note: 'Note',
    reference: 'Reference',
    fee: 'Fee',
    balance: 'Balance',
    none: 'There were no transactions in this month.',
    units: 'Amounts are in baht and include fees. Pending transactions are left out.',
    refund: 'Refund',
    top_up: 'Top-up',
    withdraw: 'Withdrawal',
    transfer: 'Transfer',
    receive: 'Money in',
    payment: 'Payment',
  },
} as const;

export function describeLine(
  { type, status, amountSatang, from, to }: CardTransaction,
  language: Language,
): { kind: string; party: string } {
  const other = amountSatang > 0 ? from : to;
  return {
    kind: WORDS[language][status === 'refund' ? 'refund' : type],
    party: [other?.name[language], other?.number].filter(Boolean).join(' '),
  };
}
