import type { Tx } from '@krapao/db';
import { isHeldAfterRestore } from '@krapao/http';
import { accountText } from '@krapao/ledger';
import { isComplete, ownTaxDocuments, readIssuer } from '@krapao/payments/server';
import { alertStaff } from '@krapao/staff/server';
import { lockMark, moveMark } from '../books/marks';
import type { Context } from '../context';
import { t } from '../texts';
import { recordDocument, sealBuyer } from './issue-document';
import { readSales } from './read-sales';
import { serials } from './schema';
import { invoiceEndedMonths } from './store-fees';
import { taxSale } from './tax-sale';

const ENTRIES_AT_ONCE = 2000;
const DOCUMENTS_AT_ONCE = 100;

/** Gives how many it found. */
async function recordSellersOwn(tx: Tx, { keys }: Context): Promise<number> {
  const known = Object.fromEntries(
    (await tx.select().from(serials)).map(({ series, last }) => [series, last]),
  );
  let found = 0;
  for (const { salesAccount: account, after } of ownTaxDocuments.read(tx))
    for (const document of await after(tx, known, DOCUMENTS_AT_ONCE)) {
      const {
        number,
        series,
        serial,
        kind,
        issuer,
        totalSatang,
        vatSatang,
        issuedAt,
        buyer: { name, taxId, branch },
      } = document;
      await recordDocument(tx, {
        number,
        series,
        serial,
        kind,
        issuer,
        totalSatang,
        vatSatang,
        issuedAt,
        account,
        description: accountText(account),
        sealedBuyer: sealBuyer(keys, { name, taxId, branch }),
        sign: kind === 'credit_note' ? -1 : 1,
      });
      await tx
        .insert(serials)
        .values({ series, last: serial })
        .onConflictDoUpdate({ target: serials.series, set: { last: serial } });
      found++;
    }
  return found;
}

/**
 * Issues the documents of some of the ledger's sales up to the entry `last`, and says whether any are
 * left. Reading them from the ledger keeps the series' lock out of every payment.
 */
export async function issueSome(tx: Tx, context: Context, last: number): Promise<boolean> {
  const after = await lockMark(tx, 'tax');
  if (await isHeldAfterRestore(tx)) return false;
  if ((await recordSellersOwn(tx, context)) >= DOCUMENTS_AT_ONCE) return true;

  const issuer = await readIssuer(tx);
  const end = Math.max(after, Math.min(last, after + ENTRIES_AT_ONCE));
  const found = await readSales(tx, context, { after, through: end });
  if (found.length > 0 && !isComplete(issuer)) {
    await alertStaff(tx, {
      kind: 'finance.no-issuer',
      subject: 'tax',
      text: t('alerts.noIssuer'),
      roles: ['finance'],
    });
    return false;
  }
  for (const sale of found.slice(0, DOCUMENTS_AT_ONCE)) await taxSale(tx, context, sale, issuer);
  const next = found[DOCUMENTS_AT_ONCE];
  const through = next ? next.entryId - 1 : end;
  if (through > after) await moveMark(tx, 'tax', through);
  return (
    through < last ||
    (await invoiceEndedMonths(tx, issuer, DOCUMENTS_AT_ONCE)) === DOCUMENTS_AT_ONCE
  );
}
