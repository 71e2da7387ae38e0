import { formatAddress } from '@krapao/member/contract';
import { bilingual, type Issuer } from '@krapao/payments/server';
import { renderPdf } from '@krapao/pdf';
import { formatDateTime } from '@krapao/thai';
import type { Recipient } from '../../contract';
import type { Order } from '../schema';
import { t } from '../texts';

const COLUMNS = [
  { label: 'SKU', share: 3 },
  { label: bilingual(t('packingSlip.item')), share: 8 },
  { label: bilingual(t('packingSlip.quantity')), share: 2, align: 'right' },
] as const;

/** It shows no prices, since it travels in the parcel. */
export function packingSlip(order: Order, to: Recipient, from: Issuer): Promise<Buffer> {
  const small = { size: 8, color: 'muted' } as const;
  const title = t('packingSlip.title');
  const delivery = bilingual(t(`packingSlip.delivery.${order.delivery}`));
  const phone = t('packingSlip.phone', { phone: to.phone }).th;
  return renderPdf(`${title.th} ${order.id}`, (pdf) => {
    pdf.text(`${bilingual(title)} ${order.id}`, { size: 18, bold: true });
    pdf.text(`${formatDateTime(order.placedAt, 'th')} · ${delivery}`);
    pdf.gap().rule().gap();
    pdf.beside(
      [
        2,
        (left) =>
          left
            .text(bilingual(t('packingSlip.from')), small)
            .text(from.name)
            .text(from.address),
      ],
      [
        3,
        (right) =>
          right
            .text(bilingual(t('packingSlip.to')), small)
            .text(to.name, { size: 14, bold: true })
            .text(`${formatAddress(to.address)}\n${phone}`, { size: 14 }),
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
