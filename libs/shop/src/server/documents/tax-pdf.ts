import { formatAddress } from '@krapao/member/contract';
import { bilingual, drawParty } from '@krapao/payments/server';
import { type Pdf, renderPdf } from '@krapao/pdf';
import { bahtText, formatDate, formatHundredths as money } from '@krapao/thai';
import type { Buyer, Order, TaxDocument } from '../schema';
import { t } from '../texts';

const COLUMNS = [
  { label: t('tax.line').th, share: 1.2, align: 'center' },
  { label: bilingual(t('tax.description')), share: 9 },
  { label: t('tax.quantity').th, share: 1.5, align: 'right' },
  { label: t('tax.unitPrice').th, share: 2.6, align: 'right' },
  { label: t('tax.amount').th, share: 3, align: 'right' },
] as const;

type Fact = readonly [label: string, value: string];

function drawFacts(pdf: Pdf, facts: readonly Fact[], labelShare: number, bold = false): void {
  for (const [label, value] of facts) {
    pdf.beside(
      [labelShare, (left) => left.text(label, { bold })],
      [1, (right) => right.text(value, { bold, align: 'right' })],
    );
  }
}

function sumsOf({ totalSatang, vatSatang, correction }: TaxDocument, order: Order): Fact[] {
  const value = totalSatang - vatSatang;
  const vat: Fact = [`${bilingual(t('tax.vat'))} ${order.vatBasisPoints / 100}%`, money(vatSatang)];
  if (!correction) return [[bilingual(t('tax.beforeVat')), money(value)], vat];
  return [
    [t('tax.invoicedValue').th, money(correction.valueBeforeSatang)],
    [t('tax.correctValue').th, money(correction.valueBeforeSatang - value)],
    [t('tax.difference').th, money(value)],
    vat,
  ];
}

interface Papers {
  document: TaxDocument;
  /** The order's invoice, to which a credit note refers. */
  invoice: TaxDocument;
  order: Order;
  buyer: Buyer;
}

/** With the particulars of sections 86/4 and 86/10 of the Revenue Code. */
export function taxPdf({ document, invoice, order, buyer }: Papers): Promise<Buffer> {
  const { number, correction, totalSatang } = document;
  const { th: title, en: english } = t(`tax.titles.${document.kind}`);
  const facts: Fact[] = [
    [bilingual(t('tax.number')), number],
    [bilingual(t('tax.date')), formatDate(document.issuedAt, 'th')],
    [bilingual(t('tax.order')), String(order.id)],
  ];
  if (correction)
    facts.push(
      [t('tax.invoice').th, invoice.number],
      [t('tax.invoiceDate').th, formatDate(invoice.issuedAt, 'th')],
    );
  const rows = document.lines.map(({ text, quantity, unitSatang }, index) => [
    String(index + 1),
    text,
    String(quantity),
    money(unitSatang),
    money(quantity * unitSatang),
  ]);

  return renderPdf(`${title} ${number}`, (pdf) => {
    pdf.issuedAt(document.issuedAt).logo(32);
    pdf.text(title, { size: 20, bold: true, color: 'primary' });
    pdf
      .text(`${english} · ${bilingual(t('tax.original'))}`, { color: 'muted' })
      .gap()
      .rule()
      .gap();
    pdf.beside(
      [3, (left) => drawParty(left, t('tax.seller'), document.issuer)],
      [2, (right) => drawFacts(right, facts, 1)],
    );
    drawParty(pdf.gap(), t('tax.buyer'), {
      ...buyer,
      address: formatAddress(buyer.address),
    });
    if (correction) pdf.gap().text(t('tax.reason', { reason: correction.reason }).th);
    pdf.gap().table(COLUMNS, rows).gap().makeRoom(110);
    pdf.beside(
      [
        1,
        (left) =>
          left
            .text(`(${bahtText(totalSatang)})`, { bold: true })
            .text(t('tax.pricesIncludeVat').th, { size: 8, color: 'muted' }),
      ],
      [
        1,
        (right) => {
          drawFacts(right, sumsOf(document, order), 2);
          drawFacts(
            right.gap(3).rule().gap(3),
            [[bilingual(t('tax.total')), money(totalSatang)]],
            2,
            true,
          );
        },
      ],
    );
  });
}
