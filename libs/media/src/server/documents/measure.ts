import { defineTask, TaskTooHeavy } from '@krapao/load';
import type { DocumentFormat, DocumentKind } from '../../contract/documents';
import { mediaErrors } from '../../contract/errors';

export interface Measures {
  format: DocumentFormat;
  width: number;
  height: number;
  pages?: number;
  milliseconds?: number;
}

const isMp4 = (head: Buffer): boolean => head.toString('latin1', 4, 8) === 'ftyp';

const BEGINS_AS: Record<DocumentKind, (head: Buffer) => boolean> = {
  pdf: (head) => head.includes('%PDF-'),
  audio: (head) => isMp4(head) || head.toString('latin1', 0, 3) === 'ID3' || head[0] === 0xff,
  video: (head) => isMp4(head) || head.toString('hex', 0, 4) === '1a45dfa3',
};

export function requireStartOf(kind: DocumentKind, head: Buffer): void {
  if (!BEGINS_AS[kind](head)) throw mediaErrors.refusal(`not_${kind}`);
}

const measure = defineTask<{ path: string; kind: DocumentKind }, Measures>({
  folder: import.meta.dirname,
  name: 'measure',
  maxSeconds: 60,
  maxMb: 400,
});

/** Judges a file by its content, and refuses it with the cause. */
export function measureDocument(path: string, kind: DocumentKind): Promise<Measures> {
  return measure({ path, kind }).catch((error: unknown) => {
    throw error instanceof TaskTooHeavy ? mediaErrors.refusal('too_complex') : error;
  });
}
