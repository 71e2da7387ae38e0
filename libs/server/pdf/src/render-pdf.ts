import { buffer } from 'node:stream/consumers';
import { Pdf } from './pdf';

export const PDF_TYPE = 'application/pdf';

/** An A4 document whose pages carry the title and their number. */
export async function renderPdf(title: string, draw: (pdf: Pdf) => unknown): Promise<Buffer> {
  // Slow to load and seldom needed, so it stays out of the server's start.
  const { default: Document } = await import('pdfkit');
  const doc = new Document({
    size: 'A4',
    margins: { top: 40, right: 40, bottom: 56, left: 40 },
    info: { Title: title },
    bufferPages: true,
  });

  await draw(new Pdf(doc));

  const { count } = doc.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    doc.switchToPage(page);
    doc.page.margins.bottom = 0;
    doc.y = doc.page.height - 44;
    const style = { size: 8, color: 'muted' } as const;
    new Pdf(doc).beside(
      [8, (left) => left.text(title, style)],
      [1, (right) => right.text(`${page + 1} / ${count}`, { ...style, align: 'right' })],
    );
  }
  doc.end();
  return buffer(doc);
}
