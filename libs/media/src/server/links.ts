import { timingSafeEqual } from 'node:crypto';
import type { Keys } from '@krapao/keys';
import { MINUTE_MS } from '@krapao/thai';
import {
  DOCUMENT_TYPES,
  filePath,
  type DocumentFormat,
  type Picture,
  type StoredDocument,
  type Variant,
} from '../contract';
import type { StoredFile } from './files';

const LIFETIME_MS = 5 * MINUTE_MS;

const tokenOf = (keys: Keys, path: string, expiresMs: number): string =>
  `${expiresMs}.${keys.hash('media-link', `${path} ${expiresMs}`)}`;

/** Whoever holds a private file's links can see it for five minutes, so check who asks first. */
export function pictureOf(keys: Keys, file: StoredFile, now: Date): Picture {
  const { id, width, height } = file;
  function link(variant: Variant): string {
    const path = filePath(id, variant);
    if (file.isPublic) return path;
    return `${path}?token=${tokenOf(keys, path, now.getTime() + LIFETIME_MS)}`;
  }
  return { id, width, height, full: link('full'), thumbnail: link('thumbnail') };
}

export const isDocument = (file: StoredFile): file is StoredFile & { format: DocumentFormat } =>
  file.format in DOCUMENT_TYPES;

/** A player fetches as it goes, so the link also lasts twice the playing time. */
export function documentOf(keys: Keys, file: StoredFile, now: Date): StoredDocument {
  if (!isDocument(file)) throw new TypeError('That file is a picture.');
  const { id, bytes, pages, milliseconds, format } = file;
  const path = filePath(id, 'full');
  const token = tokenOf(keys, path, now.getTime() + LIFETIME_MS + 2 * (milliseconds ?? 0));
  return {
    id,
    bytes,
    pages,
    milliseconds,
    type: DOCUMENT_TYPES[format],
    path: `${path}?token=${token}`,
  };
}

export function isLiveToken(keys: Keys, path: string, token: unknown, now: Date): boolean {
  if (typeof token !== 'string') return false;
  const expiresMs = Number.parseInt(token);
  const [given, due] = [Buffer.from(token), Buffer.from(tokenOf(keys, path, expiresMs))];
  return given.length === due.length && timingSafeEqual(given, due) && now.getTime() < expiresMs;
}
