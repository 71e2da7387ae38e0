import { cell, type Cell, type Row } from '@krapao/csv-reader';
import { cleanTyped } from '@krapao/thai';
import { t } from '../texts';

/** Also `-1,200.00`, `1,200.00-`, `(1,200.00)`, `+1,200.00` and `1,200.00 DR`. */
const signedAmount: Cell<number> = {
  parse(typed) {
    const text = cleanTyped(typed).replace('−', '-');
    const [, ...negative] = /^-(.+)$|^(.*\d) ?-$|^\((.+)\)$|^(.+?) ?DR$/i.exec(text) ?? [];
    const digits = negative.find(Boolean);
    const amount = cell.amount.parse((digits ?? text.replace(/^\+| ?CR$/i, '')).trim());
    return digits && amount ? -amount : amount;
  },
  dash: 0,
  expected: t('import.amount'),
};

/** Banks write two-digit years. A statement is recent, so `69` is 2569 and `26` is 2026. */
const withCentury = (typed: string): string =>
  cleanTyped(typed).replace(
    /^(\d{1,2}[-/. ][^-/ ]{1,10}[-/. ])(\d\d)(?= |$)/,
    (_, start: string, year: string) => `${start}${year < '50' ? 20 : 25}${year}`,
  );

const day: Cell<string> = {
  ...cell.date,
  parse: (typed) =>
    /^20\d\d-\d\d-\d\d$/.exec(cell.date.parse(withCentury(typed)) ?? '')?.[0] ?? null,
};

const money = { ...signedAmount, optional: true, unit: 'baht' } as const;
const words = { ...cell.text(1000), optional: true } as const;
/** Read only so that nobody has to skip it. */
const unused = { ...words, exportOnly: true } as const;

export const COLUMNS = {
  day: {
    ...day,
    summaries:
      /^(ยอดยก(มา|ไป)|(ยอด)?รวม|จำนวนรายการ|total\b|[bc]\/f\b|(balance )?(brought|carried) forward|(opening|beginning|closing|ending) balance)/i,
    headers: [
      'date',
      'วันที่',
      'transaction date',
      'trans date',
      'posting date',
      'date/time',
      'วันที่ทำรายการ',
      'วันที่/เวลา',
      'วัน/เวลา',
      'วันเดือนปี',
    ],
  },
  description: {
    ...words,
    headers: ['description', 'รายละเอียด', 'details', 'particulars', 'คำอธิบาย', 'รายละเอียดรายการ'],
  },
  withdrawal: {
    ...money,
    headers: [
      'withdrawal',
      'ถอนเงิน',
      'withdrawals',
      'debit',
      'debit amount',
      'ถอน',
      'เดบิต',
      'เงินออก',
      'หักบัญชี',
      'รายการถอน',
    ],
  },
  deposit: {
    ...money,
    headers: [
      'deposit',
      'ฝากเงิน',
      'deposits',
      'credit',
      'credit amount',
      'ฝาก',
      'เครดิต',
      'เงินเข้า',
      'เข้าบัญชี',
      'รายการฝาก',
    ],
  },
  amount: {
    ...money,
    exportOnly: true,
    headers: ['amount', 'จำนวนเงิน', 'ถอนเงิน/ฝากเงิน', 'withdrawal/deposit'],
  },
  direction: {
    ...cell.oneOf([
      [-1, 'DR', 'D', 'debit', 'ถอน'],
      [1, 'CR', 'C', 'credit', 'ฝาก'],
    ]),
    optional: true,
    exportOnly: true,
    headers: ['debit/credit', 'ถอน/ฝาก', 'dr/cr', 'cr/dr'],
  },
  balance: {
    ...money,
    headers: [
      'balance',
      'ยอดคงเหลือ',
      'outstanding balance',
      'ledger balance',
      'คงเหลือ',
      'ยอดเงินคงเหลือ',
    ],
  },
  reference: {
    ...words,
    headers: ['reference', 'เลขที่อ้างอิง', 'ref', 'ref no', 'reference no', 'ref1', 'หมายเลขอ้างอิง'],
  },
  kind: {
    ...unused,
    headers: [
      'transaction',
      'รายการ',
      'transaction type',
      'code',
      'transaction code',
      'tr description',
      'ประเภทรายการ',
      'รหัสรายการ',
    ],
  },
  note: { ...unused, headers: ['note', 'หมายเหตุ', 'remark', 'remarks', 'บันทึกช่วยจำ'] },
  time: { ...unused, headers: ['time', 'เวลา', 'time/eff. date', 'เวลา/วันที่มีผล'] },
  valueDate: { ...unused, headers: ['value date', 'วันที่มีผล', 'effective date'] },
  channel: { ...unused, headers: ['channel', 'ช่องทาง', 'service channel', 'ช่องทางทำรายการ'] },
  cheque: { ...unused, headers: ['cheque no', 'เลขที่เช็ค', 'cheque number', 'chq no', 'หมายเลขเช็ค'] },
  branch: { ...unused, headers: ['branch', 'สาขา', 'branch code', 'รหัสสาขา'] },
  teller: { ...unused, headers: ['teller', 'ผู้ทำรายการ', 'teller id', 'terminal no'] },
  position: { ...unused, headers: ['no', 'ลำดับ', 'ลำดับที่'] },
  bankCode: { ...unused, headers: ['tr code', 'รหัส'] },
  tax: { ...unused, headers: ['tax', 'ภาษี'] },
  accountNumber: { ...unused, headers: ['account number', 'เลขที่บัญชี', 'account no'] },
  accountName: { ...unused, headers: ['account name', 'ชื่อบัญชี'] },
  accountType: { ...unused, headers: ['account type', 'ประเภทบัญชี'] },
  currency: { ...unused, headers: ['currency', 'สกุลเงิน', 'currency code'] },
} as const;

export type StatementRow = Row<typeof COLUMNS>;
