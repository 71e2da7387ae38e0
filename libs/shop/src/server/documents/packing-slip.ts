import { formatAddress } from '@krapao/member/contract';
import { renderPdf } from '@krapao/pdf';
import { formatDateTime } from '@krapao/thai';
import type { Recipient } from '../../contract';
import type { Issuer, Order } from '../schema';

const DELIVERY_NAMES = { standard: 'ส่งธรรมดา / Standard', express: 'ส่งด่วน / Express' };

const COLUMNS = [
  { label: 'SKU', share: 3 },
  { label: 'รายการ / Item', share: 8 },
  { label: 'จำนวน / Qty', share: 2, align: 'right' },
] as const;

/** It shows no prices, since it travels in the parcel. */
export function packingSlip(order: Order, to: Recipient, from: Issuer): Promise<Buffer> {
  const small = { size: 8, color: 'muted' } as const;
  return renderPdf(`ใบจัดสินค้า ${order.id}`, (pdf) => {
    pdf.text(`ใบจัดสินค้า / Packing slip ${order.id}`, { size: 18, bold: true });
    pdf.text(`${formatDateTime(order.placedAt, 'th')} · ${DELIVERY_NAMES[order.delivery]}`);
    pdf.gap().rule().gap();
    pdf.beside(
      [2, (left) => left.text('ผู้ส่ง / From', small).text(from.name).text(from.address)],
      [
        3,
        (right) =>
          right
            .text('ผู้รับ / To', small)
            .text(to.name, { size: 14, bold: true })
            .text(`${formatAddress(to.address)}\nโทร ${to.phone}`, { size: 14 }),
      ],
    );
    const rows = order.lines.map(({ sku, name, quantity }) => [
      sku,
      `${name.th}\n${name.en}`,
      String(quantity),
    ]);
    pdf.gap().table(COLUMNS, rows);
  });
}
