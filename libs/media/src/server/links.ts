import { timingSafeEqual } from 'node:crypto';
import type { Keys } from '@krapao/keys';
import { MINUTE_MS } from '@krapao/thai';
import { filePath, type Picture, type Variant } from '../contract';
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

export function isLiveToken(keys: Keys, path: string, token: unknown, now: Date): boolean {
  if (typeof token !== 'string') return false;
  const expiresMs = Number.parseInt(token);
  const [given, due] = [Buffer.from(token), Buffer.from(tokenOf(keys, path, expiresMs))];
  return given.length === due.length && timingSafeEqual(given, due) && now.getTime() < expiresMs;
}
