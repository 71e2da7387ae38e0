import { defineTask } from '@krapao/load';
import { Pdf, type Step } from './pdf';

export const PDF_TYPE = 'application/pdf';

const typeset = defineTask<{ title: string; steps: Step[] }, Buffer>({
  folder: import.meta.dirname,
  name: 'typeset',
  maxSeconds: 120,
  maxMb: 500,
});

/** An A4 document whose pages carry the title and their number. */
export async function renderPdf(title: string, draw: (pdf: Pdf) => unknown): Promise<Buffer> {
  const pdf = new Pdf();
  await draw(pdf);
  return typeset({ title, steps: pdf.steps });
}
