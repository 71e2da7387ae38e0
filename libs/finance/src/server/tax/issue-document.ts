import type { Extension, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { type AccountName, post, systemAccount } from '@krapao/ledger';
import { taxNumbering } from '@krapao/payments/server';
import { bangkokDay } from '@krapao/thai';
import type { Buyer } from '../../contract';
import { firstOpenDay } from '../books/marks';
import { startOf } from '../days';
import { accountNames, reasons } from '../ledger-terms';
import { documents, type TaxDocument } from './schema';

export const BUYER_PURPOSE = 'finance-buyer';
export const PREFIXES = { abbreviated: 'ABB', full: 'TAX', credit_note: 'CRN', fees: 'FEE' };
const numbering = taxNumbering('finance.serials', Object.values(PREFIXES));

export const sealBuyer = (keys: Keys, { name, address, taxId, branch }: Partial<Buyer>): string =>
  keys.encrypt(BUYER_PURPOSE, JSON.stringify({ name, address, taxId, branch }));

export const buyerOf = (
  keys: Keys,
  { sealedBuyer }: Pick<TaxDocument, 'sealedBuyer'>,
): Buyer | null =>
  sealedBuyer ? (JSON.parse(keys.decrypt(BUYER_PURPOSE, sealedBuyer)) as Buyer) : null;

type Content = Omit<typeof documents.$inferInsert, 'number' | 'series' | 'serial' | 'day'>;

/** What is dated in a closed month belongs to the open one. */
export async function inOpenMonth(tx: Tx, at: Date): Promise<Date> {
  const opening = startOf(await firstOpenDay(tx));
  return at < opening ? opening : at;
}

/** Stores it, and moves its VAT out of the income that it was paid into. */
export async function recordDocument(
  tx: Tx,
  document: Omit<typeof documents.$inferInsert, 'day'>,
): Promise<void> {
  const { number, account, sign, vatSatang: amount } = document;
  const at = await inOpenMonth(tx, document.issuedAt);
  await tx.insert(documents).values({ ...document, day: bangkokDay(at) });
  if (sign === 0 || amount === 0) return;
  const income = await systemAccount(tx, 'baht', account as AccountName);
  const vat = await systemAccount(tx, 'baht', accountNames['output-vat']);
  const [from, to] = sign > 0 ? [income, vat] : [vat, income];
  await post(tx.at(at), {
    reason: reasons.output_vat,
    source: `tax:${number}`,
    moves: [{ from, to, amount }],
  });
}

/** Gives it the next number of its year's series. The caller has locked the mark `tax`. */
export async function issueDocument(
  tx: Tx,
  content: Content,
  prefix: string = PREFIXES[content.kind],
): Promise<string> {
  const issuedAt = await inOpenMonth(tx, content.issuedAt);
  const numbered = await numbering.next(tx, prefix, issuedAt);
  await recordDocument(tx, { ...content, ...numbered, issuedAt });
  return numbered.number;
}

export const documentSeries: Extension = numbering.extension;
