import { defineTask } from '@krapao/load';
import { datedBrand } from '@krapao/texts';
import { Pdf, type Step } from './pdf';
import { inksOf, type Look } from './style';

export const PDF_TYPE = 'application/pdf';

const TASK = { folder: import.meta.dirname, name: 'typeset', maxSeconds: 120, maxMb: 500 };
const MOST_ROWS_OF_SHORT = 1000;

export interface Manuscript {
  title: string;
  look: Look;
  steps: Step[];
}

// Each has its own process, so that an invoice never waits for somebody's long statement.
const typesetShort = defineTask<Manuscript, Buffer>(TASK);
const typesetLong = defineTask<Manuscript, Buffer>(TASK);

const rowsOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, step) => sum + (step.kind === 'table' ? step.rows.length : 1), 0);

/** An A4 document whose pages carry the title and their number. */
export async function renderPdf(title: string, draw: (pdf: Pdf) => unknown): Promise<Buffer> {
  const pdf = new Pdf();
  await draw(pdf);
  const typeset = rowsOf(pdf.steps) > MOST_ROWS_OF_SHORT ? typesetLong : typesetShort;
  const { brand, logoPng } = datedBrand(pdf.issued);
  const look = { inks: inksOf(brand.colors), logoPng };
  return typeset({ title, look, steps: pdf.steps });
}
