import { parseAmount } from './amount';
import { readCheckedTags, readTags } from './qr-tags';

export interface PrintedBill {
  /** The biller's tax id, and two digits for its service. */
  billerId: string;
  /** The second may be empty, and only a QR has a third. Leading zeros count. */
  references: [string, string, string];
  /** Null where the payer types it. */
  amountSatang: number | null;
}

/** Far above any real code, so that a long text is refused at once. */
export const BILL_CODE_MAX_LENGTH = 512;

// The standard separates with CR. Scanners and pasting turn that into LF, CRLF or a space.
const BARCODE = /^\|(\d{15}) ([0-9A-Z]{1,20}) (?:([0-9A-Z]{0,20}) )?(\d{1,12})$/;
const REFERENCE = /^[0-9A-Z]{0,20}$/;
const BILL_APPLICATION = 'A000000677010112';
const PERSONAL_APPLICATION = 'A000000677010111';
const BAHT = '764';

function readBarcode(text: string): PrintedBill | null {
  const [, billerId, first, second = '', amount] =
    BARCODE.exec(text.replace(/\r\n|\s/g, ' ').toUpperCase()) ?? [];
  if (!billerId || !first) return null;
  return { billerId, references: [first, second, ''], amountSatang: Number(amount) || null };
}

function readQr(text: string): PrintedBill | null {
  const tags = readCheckedTags(text);
  const bill = readTags(tags?.get('30') ?? '');
  if (!tags || bill?.get('00') !== BILL_APPLICATION || (tags.get('53') ?? BAHT) !== BAHT)
    return null;

  const billerId = bill.get('01') ?? '';
  const upper = (reference = ''): string => reference.toUpperCase();
  const third = readTags(tags.get('62') ?? '')?.get('07');
  const references: PrintedBill['references'] = [
    upper(bill.get('02')),
    upper(bill.get('03')),
    upper(third),
  ];
  const baht = tags.get('54') ?? '0';
  const isSound =
    /^\d{15}$/.test(billerId) &&
    references[0] !== '' &&
    references.every((reference) => REFERENCE.test(reference)) &&
    /^\d{1,10}(\.\d{1,2})?$/.test(baht);
  return isSound ? { billerId, references, amountSatang: parseAmount(baht) } : null;
}

/** A printed bill's barcode, or its Thai QR. */
export function parseBillCode(scanned: string): PrintedBill | null {
  if (scanned.length > BILL_CODE_MAX_LENGTH) return null;
  const text = scanned.trim();
  return text.startsWith('|') ? readBarcode(text) : readQr(text);
}

/** The barcode's text, as the standard writes it. It has no place for a third reference. */
export function billBarcode({ billerId, references, amountSatang }: PrintedBill): string {
  return [`|${billerId}`, references[0], references[1], amountSatang ?? 0].join('\r');
}

/** A PromptPay QR that pays a person or a shop by their number, and is no bill. */
export function isPersonalPromptPay(scanned: string): boolean {
  if (scanned.length > BILL_CODE_MAX_LENGTH) return false;
  const account = readCheckedTags(scanned.trim())?.get('29');
  return readTags(account ?? '')?.get('00') === PERSONAL_APPLICATION;
}
