import type { TextStyle } from './style';
import type { TableColumn } from './table';

export type Step =
  | { kind: 'text'; text: string; style: TextStyle }
  | { kind: 'gap'; points: number }
  | { kind: 'rule' }
  | { kind: 'logo'; points: number; align: 'left' | 'center' }
  | { kind: 'room'; height: number }
  | { kind: 'beside'; blocks: [share: number, steps: Step[]][] }
  | { kind: 'squares'; rows: readonly (readonly boolean[])[]; points: number }
  | { kind: 'table'; columns: readonly TableColumn[]; rows: readonly (readonly string[])[] };

/** A document from top to bottom. It only takes notes, and another process sets the type. */
export class Pdf {
  readonly steps: Step[] = [];

  /** The day whose brand it carries. Without one, it carries today's. */
  issued?: Date;

  /** For a numbered document, which looks the same whenever it is fetched again. */
  issuedAt(at: Date): this {
    this.issued = at;
    return this;
  }

  private add(step: Step): this {
    this.steps.push(step);
    return this;
  }

  text(text: string, style: TextStyle = {}): this {
    return this.add({ kind: 'text', text, style });
  }

  gap(points = 10): this {
    return this.add({ kind: 'gap', points });
  }

  rule(): this {
    return this.add({ kind: 'rule' });
  }

  /** The operator's logo, if one was uploaded. */
  logo(points: number, align: 'left' | 'center' = 'left'): this {
    return this.add({ kind: 'logo', points, align });
  }

  /** Turns the page unless `height` still fits. */
  makeRoom(height: number): this {
    return this.add({ kind: 'room', height });
  }

  /** Blocks side by side, as wide as their shares. Call `makeRoom` first: they cannot turn the page. */
  beside(...drawn: (readonly [share: number, draw: (pdf: Pdf) => unknown])[]): this {
    const blocks = drawn.map(([share, draw]): [number, Step[]] => {
      const block = new Pdf();
      draw(block);
      return [share, block.steps];
    });
    return this.add({ kind: 'beside', blocks });
  }

  /** A QR's dark squares, centred and `points` wide. */
  squares(rows: readonly (readonly boolean[])[], points: number): this {
    return this.add({ kind: 'squares', rows, points });
  }

  /** Its header is repeated on each page. */
  table(columns: readonly TableColumn[], rows: readonly (readonly string[])[]): this {
    return this.add({ kind: 'table', columns, rows });
  }
}
