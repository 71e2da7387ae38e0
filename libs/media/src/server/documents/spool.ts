import { openAsBlob } from 'node:fs';
import { DOCUMENT_LIMITS, type DocumentKind, mediaErrors } from '../../contract';
import { type Source, withSpooled } from '../spool';
import { blankTags } from './blank-tags';
import { measureDocument, type Measures, requireStartOf } from './measure';

const IN_BOXES = ['mp4', 'mov', 'm4a'];

export function requireDocumentSize(kind: DocumentKind, bytes: number): void {
  const { maxMb } = DOCUMENT_LIMITS[kind];
  if (bytes > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
}

/** `content` reads from disk as it is used, and lasts as long as `work`. */
export function withDocument<T>(
  source: Source,
  kind: DocumentKind,
  work: (content: Blob, measures: Measures) => Promise<T>,
): Promise<T> {
  const checks = {
    size: (bytes: number) => requireDocumentSize(kind, bytes),
    // A PDF's mark may stand anywhere in its first kilobyte.
    headBytes: 1024,
    head: (head: Buffer) => requireStartOf(kind, head),
  };
  return withSpooled(source, checks, async ({ path }) => {
    const measures = await measureDocument(path, kind);
    if (IN_BOXES.includes(measures.format)) await blankTags(path);
    return work(await openAsBlob(path), measures);
  });
}
