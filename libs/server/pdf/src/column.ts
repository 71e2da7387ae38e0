import type { Look, TextStyle } from './style';
import { drawTable, type TableColumn } from './table';
import { printable, RIGHT_TO_LEFT, runsOf, type Run } from './runs';
import { wrap } from './thai-text';

// Thai marks stack above and below the line.
const LINE_HEIGHT = 1.55;
// Below a line's top, in sizes. Every font is set on it, whatever its own height.
const BASELINE = 1.168;
const LOGO_GAP = 8;
// Given a list of features, pdfkit shapes a run whole and not word by word, and so turns it round.
const optionsFor = (text: string): PDFKit.Mixins.TextOptions =>
  RIGHT_TO_LEFT.test(text) ? { features: [] } : {};

/** Writes from top to bottom inside a column, and turns the page where that is full. */
export class Column {
  constructor(
    /** For drawing. Text goes through `text`, which shapes and breaks Thai. */
    readonly doc: PDFKit.PDFDocument & { look: Look },
    readonly left = doc.page.margins.left,
    readonly width = doc.page.width - left - doc.page.margins.right,
  ) {}

  /** Leaves the run's font chosen. */
  private widthOfRun({ text, face }: Run): number {
    return this.doc
      .registerFont(face.name, face.bytes)
      .font(face.name)
      .widthOfString(text, optionsFor(text));
  }

  private widthOf(line: string, bold?: boolean): number {
    return runsOf(line, bold).reduce((sum, run) => sum + this.widthOfRun(run), 0);
  }

  private linesOf(text: string, { size = 10, bold }: TextStyle): string[] {
    this.doc.fontSize(size);
    return wrap(printable(text), (line) => this.widthOf(line, bold) <= this.width);
  }

  heightOf(text: string, style: TextStyle = {}): number {
    return this.linesOf(text, style).length * (style.size ?? 10) * LINE_HEIGHT;
  }

  /** Turns the page unless `height` still fits, and says whether it did. */
  makeRoom(height: number): boolean {
    const isFull = this.doc.y + height > this.doc.page.maxY();
    if (isFull) this.doc.addPage();
    return isFull;
  }

  text(text: string, style: TextStyle = {}): this {
    const { size = 10, bold, color = 'ink', align = 'left' } = style;
    for (const line of this.linesOf(text, style)) {
      this.makeRoom(size * LINE_HEIGHT);
      const { y } = this.doc;
      const spare = align === 'left' ? 0 : this.width - this.widthOf(line, bold);
      let x = this.left + (align === 'center' ? spare / 2 : spare);
      for (const run of runsOf(line, bold)) {
        const width = this.widthOfRun(run);
        const options = {
          ...optionsFor(run.text),
          lineBreak: false,
          baseline: 'alphabetic',
        } as const;
        this.doc
          .fillColor(this.doc.look.inks[color])
          .text(run.text, x, y + size * BASELINE, options);
        x += width;
      }
      this.doc.y = y + size * LINE_HEIGHT;
    }
    return this;
  }

  gap(points = 10): this {
    this.doc.y += points;
    return this;
  }

  rule(): this {
    const { doc, left, width } = this;
    doc
      .moveTo(left, doc.y)
      .lineTo(left + width, doc.y)
      .lineWidth(0.5)
      .stroke(this.doc.look.inks.line);
    return this;
  }

  logo(points: number, align: 'left' | 'center'): this {
    const { doc, left, width } = this;
    const { y, look } = doc;
    if (!look.logoPng) return this;
    const x = align === 'center' ? left + (width - points) / 2 : left;
    doc.image(Buffer.from(look.logoPng), x, y, { width: points });
    doc.y = y + points + LOGO_GAP;
    return this;
  }

  /** Blocks side by side, as wide as their shares. Call `makeRoom` first: they cannot turn the page. */
  beside(...blocks: (readonly [share: number, draw: (pdf: Column) => unknown])[]): this {
    const top = this.doc.y;
    const columns = this.split(blocks.map(([share]) => share));
    const bottoms = columns.map((column, index) => {
      this.doc.y = top;
      blocks[index]?.[1](column);
      return this.doc.y;
    });
    this.doc.y = Math.max(top, ...bottoms);
    return this;
  }

  split(shares: readonly number[], { gutter = 10, inset = 0 } = {}): Column[] {
    const room = this.width - 2 * inset - gutter * (shares.length - 1);
    const unit = room / shares.reduce((sum, share) => sum + share, 0);
    let left = this.left + inset;
    return shares.map((share) => {
      const column = new Column(this.doc, left, share * unit);
      left += column.width + gutter;
      return column;
    });
  }

  /** Centred, as a QR is drawn. */
  squares(rows: readonly (readonly boolean[])[], points: number): this {
    const { doc } = this;
    const x = this.left + (this.width - points) / 2;
    const { y } = doc;
    const side = points / rows.length;
    for (const [row, cells] of rows.entries())
      for (const [column, isDark] of cells.entries())
        if (isDark) doc.rect(x + column * side, y + row * side, side, side);
    doc.fill('black');
    doc.y = y + points + LOGO_GAP;
    return this;
  }

  /** Its header is repeated on each page. */
  table(columns: readonly TableColumn[], rows: readonly (readonly string[])[]): this {
    drawTable(this, columns, rows, this.doc.look.inks.soft);
    return this;
  }
}
