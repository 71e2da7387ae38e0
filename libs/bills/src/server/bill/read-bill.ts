import type { Queryable } from '@krapao/db';
import { billBarcode, formatBaht, isPersonalPromptPay, parseBillCode } from '@krapao/thai';
import { parseReference } from '../../contract/billers';
import { billsErrors } from '../../contract/errors';
import type { BillInput } from '../../contract/orders';
import { findByPrintedId, findOnOffer } from '../catalogue/billers';
import type { Biller } from '../schema';

export interface Bill {
  biller: Biller;
  references: string[];
  /** Of a scanned one. A QR's fields are written as its barcode would have them. */
  barcode?: string;
  amountSatang: number | null;
}

async function readScanned(db: Queryable, code: string, typedSatang?: number): Promise<Bill> {
  const printed = parseBillCode(code);
  if (!printed)
    throw billsErrors.refusal(isPersonalPromptPay(code) ? 'personal_promptpay' : 'code_unreadable');
  const biller = await findByPrintedId(db, printed.billerId);
  if (!biller) throw billsErrors.refusal('biller_not_served');

  const amountSatang = printed.amountSatang ?? typedSatang ?? null;
  if (typedSatang !== undefined && typedSatang !== amountSatang)
    throw billsErrors.refusal('amount_not_as_billed');
  return { biller, references: printed.references, barcode: billBarcode(printed), amountSatang };
}

async function readTyped(
  db: Queryable,
  { billerId = '', references: typed = [], amountSatang }: BillInput,
): Promise<Bill> {
  const biller = await findOnOffer(db, 'bill', billerId);
  if (!biller) throw billsErrors.refusal('biller_not_served');
  if (biller.product.barcodeOnly) throw billsErrors.refusal('barcode_needed');

  const references = ['', '', ''];
  for (const field of biller.product.fields) {
    const reference = parseReference(field, typed[field.place] ?? '');
    if (!reference)
      throw billsErrors.refusal('reference_invalid', { field: `references.${field.place}` });
    references[field.place] = reference;
  }
  return { biller, references, amountSatang: amountSatang ?? null };
}

/** Refuses, in words that say why, whatever is not a bill that we can pay. */
export async function readBill(db: Queryable, input: BillInput): Promise<Bill> {
  const bill = await (input.code === undefined
    ? readTyped(db, input)
    : readScanned(db, input.code, input.amountSatang));
  const { minSatang, maxSatang } = bill.biller.product;
  if (
    bill.amountSatang !== null &&
    (bill.amountSatang < minSatang || bill.amountSatang > maxSatang)
  )
    throw billsErrors.refusal('amount_out_of_range', {
      min: formatBaht(minSatang),
      max: formatBaht(maxSatang),
    });
  return bill;
}
