import { readFile } from 'node:fs/promises';
import { serveTask } from '@krapao/load/task';
import { Refusal } from '@krapao/protocol';
import { DOCUMENT_LIMITS, type DocumentKind, mediaErrors } from '../../contract';
import type { Measures } from './measure';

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

serveTask(async ({ path, kind }: { path: string; kind: DocumentKind }): Promise<Measures> => {
  try {
    return await (kind === 'pdf' ? measurePdf(path) : measureRecording(path, kind));
  } catch (error) {
    throw error instanceof Refusal ? error : mediaErrors.refusal('document_damaged');
  }
});
