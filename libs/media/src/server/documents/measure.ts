import { readFile } from 'node:fs/promises';
import { Refusal } from '@krapao/protocol';
import {
  DOCUMENT_LIMITS,
  mediaErrors,
  type DocumentFormat,
  type DocumentKind,
} from '../../contract';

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

async function measurePdf(path: string): Promise<Measures> {
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  // One that only forbids copying or editing is encrypted under the empty password.
  const options = { password: '', updateMetadata: false };
  const pdf = await PDFDocument.load(await readFile(path), options).catch((error: Error) => {
    throw /password|encryption/i.test(error.message) ? mediaErrors.refusal('pdf_encrypted') : error;
  });
  const pages = pdf.getPageCount();
  if (pages === 0) throw mediaErrors.refusal('document_damaged');
  const { maxPages } = DOCUMENT_LIMITS.pdf;
  if (pages > maxPages) throw mediaErrors.refusal('too_many_pages', { maxPages, pages });
  return { format: 'pdf', width: 0, height: 0, pages };
}

async function measureRecording(path: string, kind: 'audio' | 'video'): Promise<Measures> {
  const { FilePathSource, Input, MP3, MP4, QTFF, WEBM } = await import('mediabunny');
  const formats = kind === 'audio' ? [MP3, MP4] : [MP4, QTFF, WEBM];
  const input = new Input({ source: new FilePathSource(path), formats });
  try {
    const container = await input.getFormat().catch(() => undefined);
    const [video, audio] = container
      ? [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()]
      : [];
    if (kind === 'video' ? !video : !audio || video) throw mediaErrors.refusal(`not_${kind}`);

    const milliseconds = Math.round((await input.computeDuration()) * 1000);
    if (!(milliseconds > 0)) throw mediaErrors.refusal('document_damaged');
    const { maxMinutes } = DOCUMENT_LIMITS[kind];
    if (milliseconds > maxMinutes * 60_000) throw mediaErrors.refusal('too_long', { maxMinutes });
    const inMp4 = kind === 'audio' ? 'm4a' : 'mp4';
    const format =
      container === MP3 ? 'mp3' : container === WEBM ? 'webm' : container === QTFF ? 'mov' : inMp4;
    return {
      format,
      milliseconds,
      width: video?.displayWidth ?? 0,
      height: video?.displayHeight ?? 0,
    };
  } finally {
    input.dispose();
  }
}

/** Judges a file by its content, and refuses it with the cause. */
export async function measureDocument(path: string, kind: DocumentKind): Promise<Measures> {
  try {
    return await (kind === 'pdf' ? measurePdf(path) : measureRecording(path, kind));
  } catch (error) {
    throw error instanceof Refusal ? error : mediaErrors.refusal('document_damaged');
  }
}
