import { buffer } from 'node:stream/consumers';
import { serveTask } from '@krapao/load/task';
import Document from 'pdfkit';
import { Column } from './column';
import type { Step } from './pdf';
import type { Manuscript } from './render-pdf';
import type { Look } from './style';

/** A page takes 1 MB until it is written out, so a longer document goes without its count of pages. */
const MOST_PAGES_HELD = 40;

function follow(column: Column, step: Step): unknown {
  switch (step.kind) {
    case 'text':
      return column.text(step.text, step.style);
    case 'gap':
      return column.gap(step.points);
    case 'rule':
      return column.rule();
    case 'logo':
      return column.logo(step.points, step.align);
    case 'room':
      return column.makeRoom(step.height);
    case 'squares':
      return column.squares(step.rows, step.points);
    case 'table':
      return column.table(step.columns, step.rows);
    case 'beside':
      return column.beside(
        ...step.blocks.map(
          ([share, steps]) =>
            [share, (block: Column) => steps.map((one) => follow(block, one))] as const,
        ),
      );
  }
}

/** Gives the pages that are held their feet, and writes them out. */
function finishPages(doc: PagedDocument, title: string, isWhole: boolean): void {
  const { start, count } = doc.bufferedPageRange();
  const style = { size: 8, color: 'muted' } as const;
  for (let page = start + 1; page <= start + count; page++) {
    doc.switchToPage(page - 1);
    doc.page.margins.bottom = 0;
    doc.y = doc.page.height - 44;
    const number = isWhole ? `${page} / ${count}` : String(page);
    new Column(doc).beside(
      [8, (left) => left.text(title, style)],
      [1, (right) => right.text(number, { ...style, align: 'right' })],
    );
  }
  doc.flushPages();
}

/** pdfkit keeps the glyphs of every text that it has set, which in a long table is most of its memory. */
function forgetLayouts(doc: PDFKit.PDFDocument): void {
  const { _fontFamilies: fonts } = doc as unknown as {
    _fontFamilies: Record<string, { layoutCache?: object }>;
  };
  for (const font of Object.values(fonts)) font.layoutCache = Object.create(null) as object;
}

class PagedDocument extends Document {
  declare look: Look;

  override addPage(): this {
    if (this.bufferedPageRange().count >= MOST_PAGES_HELD) {
      finishPages(this, this.info.Title ?? '', false);
      forgetLayouts(this);
    }
    super.addPage();
    return this;
  }
}

serveTask(({ title, look, steps }: Manuscript) => {
  const doc = new PagedDocument({
    size: 'A4',
    margins: { top: 40, right: 40, bottom: 56, left: 40 },
    info: { Title: title },
    bufferPages: true,
  });
  doc.look = look;
  const page = new Column(doc);
  for (const step of steps) follow(page, step);
  finishPages(doc, title, doc.bufferedPageRange().start === 0);
  doc.end();
  return buffer(doc);
});
