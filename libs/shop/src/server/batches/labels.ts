import { formatAddress } from '@krapao/member/contract';
import { bilingual, type Issuer } from '@krapao/payments/server';
import { type Pdf, renderPdf } from '@krapao/pdf';
import type { Localized } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';
import { encode } from 'uqr';
import { t } from '../texts';
import type { Parcel } from './rows';

const PICKING_COLUMNS = [
  { label: 'SKU', share: 3 },
  { label: bilingual(t('packingSlip.item')), share: 7 },
  { label: bilingual(t('batch.orders')), share: 2.6, align: 'right' },
  { label: bilingual(t('packingSlip.quantity')), share: 2.6, align: 'right' },
] as const;

// In points. The first is more than a page has, and the second what a label with a long address takes.
const WHOLE_PAGE = 800;
const TALLEST_LABEL = 290;
const MOST_LINES = 12;

function pickingRows(parcels: readonly Parcel[]): string[][] {
  const bySku = new Map<string, { name: Localized; orders: number; quantity: number }>();
  for (const { sku, name, quantity } of parcels.flatMap(({ lines }) => lines)) {
    const before = bySku.get(sku);
    bySku.set(sku, {
      name,
      orders: (before?.orders ?? 0) + 1,
      quantity: (before?.quantity ?? 0) + quantity,
    });
  }
  return [...bySku]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([sku, { name, orders, quantity }]) => [
      sku,
      `${name.th}\n${name.en}`,
      String(orders),
      String(quantity),
    ]);
}

function drawLabel(pdf: Pdf, { id, shipTo, delivery, lines }: Parcel, from: Issuer): void {
  const small = { size: 8, color: 'muted' } as const;
  const contents = lines.slice(0, MOST_LINES).map(({ sku, quantity }) => `${sku} × ${quantity}`);
  if (lines.length > MOST_LINES)
    contents.push(bilingual(t('batch.more', { more: lines.length - MOST_LINES })));
  pdf.beside(
    [
      4,
      (left) =>
        left
          .text(String(id), { size: 16, bold: true })
          .text(bilingual(t(`packingSlip.delivery.${delivery}`)), { bold: delivery === 'express' }),
    ],
    [1, (right) => right.squares(encode(String(id), { border: 1 }).data, 44)],
  );
  pdf.text(`${bilingual(t('packingSlip.from'))}: ${from.name} ${from.address}`, small).gap(4);
  pdf.text(bilingual(t('packingSlip.to')), small).text(shipTo.name, { size: 13, bold: true });
  pdf.text(formatAddress(shipTo.address), { size: 11 });
  pdf.text(t('packingSlip.phone', { phone: shipTo.phone }).th, { size: 11, bold: true });
  pdf.gap(4).text(contents.join(', '), { size: 8 });
}

/** What to fetch from the shelves, and then the labels, two across, to cut along the rules. */
export function labelsPdf(parcels: readonly Parcel[], from: Issuer, now: Date): Promise<Buffer> {
  const title = bilingual(t('batch.pickingList'));
  return renderPdf(bilingual(t('batch.title')), (pdf) => {
    pdf.text(title, { size: 18, bold: true });
    pdf
      .text(
        `${formatDateTime(now, 'th')} · ${bilingual(t('batch.count', { orders: parcels.length }))}`,
      )
      .gap();
    pdf.table(PICKING_COLUMNS, pickingRows(parcels)).makeRoom(WHOLE_PAGE);
    for (let first = 0; first < parcels.length; first += 2) {
      const [left, right] = parcels.slice(first, first + 2);
      pdf
        .makeRoom(TALLEST_LABEL)
        .beside(
          [12, (label) => left && drawLabel(label, left, from)],
          [0.2, () => undefined],
          [12, (label) => right && drawLabel(label, right, from)],
        );
      pdf.gap().rule().gap();
    }
  });
}
