import { defineDownload, type Download, type Platform } from '@krapao/http';
import type { Payments } from '@krapao/payments/server';
import { type Pdf, PDF_TYPE, renderPdf } from '@krapao/pdf';
import { absoluteLink } from '@krapao/protocol';
import { currentBrand } from '@krapao/texts';
import { encode } from 'uqr';
import { qrRoute } from '../../contract';
import { waysToPay } from './ways-to-pay';
import { requireStore } from '../stores/rows';
import { t } from '../texts';
import { findStandingQr } from '../qrs/rows';

const QR_POINTS = 380;
const centred = { align: 'center' } as const;

function drawQr(pdf: Pdf, value: string): void {
  // A sticker gets scratched, so a quarter of it may be lost.
  pdf.squares(encode(value, { ecc: 'Q', border: 3 }).data, QR_POINTS);
}

export type Poster = Download<{ storeId: string }>;

export const posterFile = ({ keys, publicUrl }: Platform, payments: Payments): Poster =>
  defineDownload(keys, 'posBackend/poster', async (db, { storeId }: { storeId: string }) => {
    const qr = await findStandingQr(db, storeId);
    if (!qr) return undefined;
    const store = await requireStore(db, { storeId });
    const { name } = store;
    const scan = t('poster.scan');
    const payBy = await waysToPay(db, payments, store);
    const programme = currentBrand().name.th;
    const body = await renderPdf(programme, (pdf) => {
      pdf.logo(56, 'center');
      pdf.text(programme, {
        ...centred,
        size: programme.length > 16 ? 26 : 40,
        bold: true,
        color: 'primary',
      });
      pdf.text(`${scan.th} · ${scan.en}`, { ...centred, size: 24 });
      drawQr(pdf, absoluteLink(publicUrl, qrRoute(qr.code)));
      pdf.text(name, { ...centred, size: name.length > 50 ? 14 : 28, bold: true }).gap();
      pdf.text(payBy.th, { ...centred, size: 16, color: 'muted' });
      pdf.text(payBy.en, { ...centred, size: 16, color: 'muted' });
    });
    return { name: 'store-qr.pdf', type: PDF_TYPE, body };
  });
