import { formatAddress } from '@krapao/member/contract';
import { renderPdf, type Pdf } from '@krapao/pdf';
import { bahtText, formatDate, formatHundredths as money } from '@krapao/thai';
import { HEAD_OFFICE } from '../../contract';
import type { Buyer, Issuer, Order, TaxDocument } from '../schema';

const TITLES = {
  invoice: ['ใบกำกับภาษี / ใบเสร็จรับเงิน', 'Tax invoice / Receipt'],
  credit_note: ['ใบลดหนี้', 'Credit note'],
} as const;

const COLUMNS = [
  { label: 'ลำดับ', share: 1.2, align: 'center' },
  { label: 'รายการ / Description', share: 9 },
  { label: 'จำนวน', share: 1.5, align: 'right' },
  { label: 'ราคาต่อหน่วย', share: 2.6, align: 'right' },
  { label: 'จำนวนเงิน (บาท)', share: 3, align: 'right' },
] as const;

type Fact = readonly [label: string, value: string];

function drawParty(
  pdf: Pdf,
  role: string,
  party: Omit<Buyer, 'address'> & Pick<Issuer, 'address'>,
): void {
  const { name, address, taxId, branch } = party;
  pdf.text(role, { size: 8, color: 'muted' }).text(name, { bold: true }).text(address);
  if (taxId) pdf.text(`เลขประจำตัวผู้เสียภาษี ${taxId}`);
  if (branch) pdf.text(branch === HEAD_OFFICE ? 'สำนักงานใหญ่' : `สาขาที่ ${branch}`);
}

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
  const vat: Fact = [`ภาษีมูลค่าเพิ่ม / VAT ${order.vatBasisPoints / 100}%`, money(vatSatang)];
  if (!correction) return [['มูลค่าก่อนภาษี / Before VAT', money(value)], vat];
  return [
    ['มูลค่าตามใบกำกับภาษีเดิม', money(correction.valueBeforeSatang)],
    ['มูลค่าที่ถูกต้อง', money(correction.valueBeforeSatang - value)],
    ['ผลต่าง', money(value)],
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
  const [title, english] = TITLES[document.kind];
  const facts: Fact[] = [
    ['เลขที่ / No.', number],
    ['วันที่ / Date', formatDate(document.issuedAt, 'th')],
    ['คำสั่งซื้อ / Order', String(order.id)],
  ];
  if (correction)
    facts.push(['ใบกำกับภาษีเดิม', invoice.number], ['ลงวันที่', formatDate(invoice.issuedAt, 'th')]);
  const rows = document.lines.map(({ text, quantity, unitSatang }, index) => [
    ...[String(index + 1), text, String(quantity)],
    ...[money(unitSatang), money(quantity * unitSatang)],
  ]);

  return renderPdf(`${title} ${number}`, (pdf) => {
    pdf.text(title, { size: 20, bold: true, color: 'primary' });
    pdf.text(`${english} · ต้นฉบับ / Original`, { color: 'muted' }).gap().rule().gap();
    pdf.beside(
      [3, (left) => drawParty(left, 'ผู้ขาย / Seller', document.issuer)],
      [2, (right) => drawFacts(right, facts, 1)],
    );
    drawParty(pdf.gap(), 'ผู้ซื้อ / Buyer', { ...buyer, address: formatAddress(buyer.address) });
    if (correction) pdf.gap().text(`เหตุที่ลดหนี้: ${correction.reason}`);
    pdf.gap().table(COLUMNS, rows).gap().makeRoom(110);
    pdf.beside(
      [
        1,
        (left) =>
          left
            .text(`(${bahtText(totalSatang)})`, { bold: true })
            .text('ราคาต่อหน่วยรวมภาษีมูลค่าเพิ่มแล้ว', { size: 8, color: 'muted' }),
      ],
      [
        1,
        (right) => {
          drawFacts(right, sumsOf(document, order), 2);
          drawFacts(right.gap(3).rule().gap(3), [['รวมทั้งสิ้น / Total', money(totalSatang)]], 2, true);
        },
      ],
    );
  });
}
