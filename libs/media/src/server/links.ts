import type { Platform } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { urlPathOf } from '@krapao/protocol';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@krapao/thai';
import {
  DOCUMENT_TYPES,
  filePath,
  type DocumentFormat,
  type Picture,
  type StoredDocument,
  type Variant,
} from '../contract';
import type { ListedFile } from './files';

const LIFETIME_MS = 5 * MINUTE_MS;
const CHAT_LIFETIME_MS = 30 * DAY_MS;

/** A gallery's links stay the same for an hour and last one more, so that a browser can cache them. */
const expiryOf = ({ inGallery }: ListedFile, now: Date): number =>
  inGallery ? (Math.floor(now.getTime() / HOUR_MS) + 2) * HOUR_MS : now.getTime() + LIFETIME_MS;

const tokenOf = (keys: Keys, path: string, expiresMs: number): string =>
  `${expiresMs}.${keys.sign('media-link', `${path} ${expiresMs}`)}`;

/** Whoever holds a private file's links can see it until they expire, so check who asks first. */
export function pictureOf(keys: Keys, file: ListedFile, now: Date): Picture {
  const { id, width, height } = file;
  function link(variant: Variant): string {
    const path = filePath(id, variant);
    if (file.isPublic) return path;
    return `${path}?token=${tokenOf(keys, path, expiryOf(file, now))}`;
  }
  return { id, width, height, full: link('full'), thumbnail: link('thumbnail') };
}

export const isDocument = (file: ListedFile): file is ListedFile & { format: DocumentFormat } =>
  file.format in DOCUMENT_TYPES;

/** A player fetches as it goes, so the link also lasts twice the playing time. */
export function documentOf(keys: Keys, file: ListedFile, now: Date): StoredDocument {
  if (!isDocument(file)) throw new TypeError('That file is a picture.');
  const { id, bytes, pages, milliseconds, format } = file;
  const path = filePath(id, 'full');
  const token = tokenOf(keys, path, expiryOf(file, now) + 2 * (milliseconds ?? 0));
  return {
    id,
    bytes,
    pages,
    milliseconds,
    type: DOCUMENT_TYPES[format],
    path: `${path}?token=${token}`,
  };
}

export const chatCopyPath = (id: string, copy: string): string =>
  urlPathOf(`media/chat-copies/${id}/${copy}`);

/** A picture or an mp4 as a LINE message. Its links last 30 days, or until the file is discarded. */
export function chatMessageOf(
  { keys, env, publicUrl }: Platform,
  file: ListedFile,
  now: Date,
): { type: 'image' | 'video'; originalContentUrl: string; previewImageUrl: string } {
  const origin = (env.API_BASE_URL || publicUrl).replace(/\/+$/, '');
  const link = (path: string): string =>
    `${origin}${path}?token=${tokenOf(keys, path, now.getTime() + CHAT_LIFETIME_MS)}`;
  const previewImageUrl = link(chatCopyPath(file.id, 'preview'));
  return isDocument(file)
    ? { type: 'video', originalContentUrl: link(filePath(file.id, 'full')), previewImageUrl }
    : {
        type: 'image',
        originalContentUrl: link(chatCopyPath(file.id, 'original')),
        previewImageUrl,
      };
}

export function isLiveToken(keys: Keys, path: string, token: unknown, now: Date): boolean {
  if (typeof token !== 'string') return false;
  const [, expiresMs, signature = ''] = /^(\d+)\.(\w+)$/.exec(token) ?? [];
  const isSigned = keys.isSigned('media-link', `${path} ${expiresMs}`, signature);
  return isSigned && now.getTime() < Number(expiresMs);
}
