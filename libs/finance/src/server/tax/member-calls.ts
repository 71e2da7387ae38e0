import type { Queryable } from '@krapao/db';
import { beforeCursor, handle, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, desc, eq, not, sql } from 'drizzle-orm';
import { type MembersDocument, taxErrors } from '../../contract';
import {
  askForFullInvoice,
  getMyBuyer,
  getMyDocumentLink,
  listMyDocuments,
} from '../../contract/tax-documents';
import { lockMark } from '../books/marks';
import type { documentFile } from './document-file';
import { findPrintable } from './document-file';
import { buyerOf, issueDocument, sealBuyer } from './issue-document';
import { documents, type TaxDocument } from './schema';
import { latestFullInvoice } from './store-fees';

export const viewDocument = (document: TaxDocument): MembersDocument => {
  const { number, kind, description, totalSatang, vatSatang, issuedAt } = document;
  return { number, kind, description, totalSatang, vatSatang, issuedAt: issuedAt.toISOString() };
};

const isReplaced = sql`exists (select from finance.documents later where later.cites = "documents".number and later.sign = 0)`;

async function requireOwn(db: Queryable, memberId: string, number: string): Promise<TaxDocument> {
  const document = await findPrintable(db, number);
  if (document?.memberId !== memberId) throw taxErrors.refusal('document_not_found');
  return document;
}

export function memberTaxCalls(keys: Keys, file: ReturnType<typeof documentFile>): Handler[] {
  return [
    handle(listMyDocuments, async ({ db, caller, input }) => {
      const found = await db
        .select()
        .from(documents)
        .where(
          and(
            eq(documents.memberId, caller.memberId),
            not(isReplaced),
            beforeCursor(documents.id, input.cursor),
          ),
        )
        .orderBy(desc(documents.id))
        .limit(PHONE_PAGE + 1);
      const { items, nextCursor } = toPage(found, PHONE_PAGE, ({ id }) => id);
      return { items: items.map(viewDocument), nextCursor };
    }),

    handle(getMyBuyer, async ({ db, caller }) => {
      const latest = await latestFullInvoice(db, caller.memberId);
      return { buyer: latest ? buyerOf(keys, latest) : null };
    }),

    handle(getMyDocumentLink, async ({ db, caller: { memberId }, input }) => {
      const { number } = await requireOwn(db, memberId, input.number);
      return file.link(db.now(), { number, memberId });
    }),

    // The sale stays in the report under its abbreviated invoice, so that it is counted once.
    handle(askForFullInvoice, ({ db, caller, input: { number, ...buyer } }) =>
      db.transaction(async (tx) => {
        const sale = await requireOwn(tx, caller.memberId, number);
        await lockMark(tx, 'tax');
        const replaced = await tx.$count(
          documents,
          and(eq(documents.cites, sale.number), eq(documents.sign, 0)),
        );
        if (sale.kind !== 'abbreviated' || replaced > 0) throw taxErrors.refusal('already_full');
        const {
          memberId,
          account,
          reference,
          description,
          issuer,
          vatBasisPoints,
          totalSatang,
          vatSatang,
        } = sale;
        return {
          number: await issueDocument(tx, {
            kind: 'full',
            sign: 0,
            cites: sale.number,
            sealedBuyer: sealBuyer(keys, buyer),
            issuedAt: tx.now(),
            memberId,
            account,
            reference,
            description,
            issuer,
            vatBasisPoints,
            totalSatang,
            vatSatang,
          }),
        };
      }),
    ),
  ];
}
