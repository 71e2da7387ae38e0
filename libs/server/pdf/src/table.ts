import type Document from 'pdfkit';
import type { TextStyle } from './style';

/** What a table needs of the page, and of each of its cells. */
interface Area {
  doc: typeof Document;
  left: number;
  width: number;
  split(shares: readonly number[], spacing: { gutter: number; inset: number }): Area[];
  heightOf(text: string, style: TextStyle): number;
  makeRoom(height: number): boolean;
  text(text: string, style: TextStyle): unknown;
  rule(): unknown;
}

export interface TableColumn {
  label: string;
  share: number;
  align?: TextStyle['align'];
}

const PADDING = 3;
const SIZE = 9;

export function drawTable(
  pdf: Area,
  columns: readonly TableColumn[],
  rows: readonly (readonly string[])[],
  headerFill: string,
): void {
  const { doc } = pdf;
  const shares = columns.map(({ share }) => share);
  const cells = pdf.split(shares, { gutter: 8, inset: 5 });
  const labels = columns.map(({ label }) => label);
  const heightOf = (row: readonly string[], bold: boolean): number =>
    2 * PADDING +
    Math.max(...cells.map((cell, index) => cell.heightOf(row[index] ?? '', { size: SIZE, bold })));

  function drawRow(row: readonly string[], height: number, bold: boolean): void {
    const top = doc.y;
    cells.forEach((cell, index) => {
      doc.y = top + PADDING;
      cell.text(row[index] ?? '', { size: SIZE, bold, align: columns[index]?.align });
    });
    doc.y = top + height;
  }

  const headerHeight = heightOf(labels, true);
  function drawHeader(): void {
    doc.rect(pdf.left, doc.y, pdf.width, headerHeight).fill(headerFill);
    drawRow(labels, headerHeight, true);
  }

  pdf.makeRoom(headerHeight + heightOf(rows[0] ?? [], false));
  drawHeader();
  for (const row of rows) {
    const height = heightOf(row, false);
    if (pdf.makeRoom(height)) drawHeader();
    drawRow(row, height, false);
    pdf.rule();
  }
}
