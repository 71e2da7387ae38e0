import { onlyRow, type Queryable } from '@krapao/db';
import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { bilingual, drawParty } from '@krapao/payments/server';
import { type Pdf, PDF_TYPE, renderPdf } from '@krapao/pdf';
import type { Localized } from '@krapao/protocol';
import { dateText } from '@krapao/texts';
import { bahtText, cleanTyped, formatDate, formatHundredths } from '@krapao/thai';
import { and, eq, isNotNull, lt } from 'drizzle-orm';
import type { Buyer } from '../../contract';
import { sumOf } from '../sum';
import { t } from '../texts';
import { buyerOf } from './issue-document';
import { documents, type TaxDocument } from './schema';

const COLUMNS = [
  { label: bilingual(t('tax.description')), share: 9 },
  { label: t('tax.quantity').th, share: 1.5, align: 'right' },
  { label: t('tax.amount').th, share: 3, align: 'right' },
] as const;

function drawFacts(pdf: Pdf, facts: readonly (readonly [Localized, string])[]): void {
  for (const [label, value] of facts)
    pdf.beside(
      [3, (left) => left.text(bilingual(label))],
      [2, (right) => right.text(value, { align: 'right' })],
    );
}

interface Cited {
  document: TaxDocument;
  /** Before VAT, and after the credit notes that came earlier. */
  valueSatang: number;
}

async function citedBy(db: Queryable, { id, cites }: TaxDocument): Promise<Cited | undefined> {
  if (!cites) return undefined;
  const document = onlyRow(await db.select().from(documents).where(eq(documents.number, cites)));
  const notes = await db
    .select()
    .from(documents)
    .where(and(eq(documents.cites, cites), eq(documents.sign, -1), lt(documents.id, id)));
  const valueOf = (one: TaxDocument): number => one.totalSatang - one.vatSatang;
  return { document, valueSatang: valueOf(document) - sumOf(notes, valueOf) };
}

/** With the particulars of sections 86/4, 86/6 and 86/10 of the Revenue Code. */
function draw(pdf: Pdf, document: TaxDocument, buyer: Buyer | null, cited?: Cited): void {
  const { kind, number, description, totalSatang, vatSatang, vatBasisPoints } = document;
  const { th, en } = t(`tax.titles.${kind}`);
  const value = totalSatang - vatSatang;
  pdf.issuedAt(document.issuedAt).logo(32);
  pdf
    .text(th, { size: 20, bold: true, color: 'primary' })
    .text(en, { color: 'muted' })
    .gap()
    .rule()
    .gap();
  pdf.beside(
    [1, (left) => drawParty(left, t('tax.seller'), document.issuer)],
    [
      1,
      (right) =>
        drawFacts(right, [
          [t('tax.number'), number],
          [t('tax.date'), formatDate(document.issuedAt, 'th')],
        ]),
    ],
  );
  if (buyer) drawParty(pdf.gap(), t('tax.buyer'), buyer);
  if (cited) {
    const earlier = { number: cited.document.number, day: dateText(cited.document.issuedAt) };
    pdf.gap().text(t(kind === 'full' ? 'tax.replaces' : 'tax.credits', earlier).th);
  }
  pdf
    .gap()
    .table(COLUMNS, [[`${description.th}\n${description.en}`, '1', formatHundredths(totalSatang)]])
    .gap();
  const corrected: [Localized, number][] =
    kind === 'credit_note' && cited
      ? [
          [t('tax.invoicedValue'), cited.valueSatang],
          [t('tax.correctValue'), cited.valueSatang - value],
        ]
      : [];
  const sums: [Localized, number][] = [
    ...corrected,
    [t('tax.beforeVat'), value],
    [t('tax.vat', { rate: (vatBasisPoints ?? 0) / 100 }), vatSatang],
    [t('tax.total'), totalSatang],
  ];
  pdf.beside(
    [
      2,
      (left) =>
        left.text(`(${bahtText(totalSatang)})`, { bold: true }).text(t('tax.includesVat').th),
    ],
    [
      3,
      (right) =>
        drawFacts(
          right,
          sums.map(([label, satang]) => [label, formatHundredths(satang)]),
        ),
    ],
  );
}

/** One of the books' own series. A seller prints those that it issued. */
export async function findPrintable(
  db: Queryable,
  typed: string,
): Promise<TaxDocument | undefined> {
  const number = cleanTyped(typed).replaceAll(' ', '').toUpperCase();
  const [document] = await db
    .select()
    .from(documents)
    .where(and(eq(documents.number, number), isNotNull(documents.vatBasisPoints)));
  return document;
}

export const documentFile = (keys: Keys): Download<{ number: string; memberId?: string }> =>
  defineDownload(keys, 'taxDocuments/file', async (db, { number }) => {
    const document = await findPrintable(db, number);
    if (!document) return undefined;
    const cited = await citedBy(db, document);
    const title = `${t(`tax.titles.${document.kind}`).th} ${number}`;
    const body = await renderPdf(title, (pdf) =>
      draw(pdf, document, buyerOf(keys, document), cited),
    );
    return { name: `${number}.pdf`, type: PDF_TYPE, body };
  });
