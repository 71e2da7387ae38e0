import { timingSafeEqual } from 'node:crypto';
import type { Keys } from '@krapao/keys';
import { urlPathOf } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import { EXPORT_LINK_MINUTES } from '../../contract';

export const DOWNLOAD_PATH = urlPathOf('pubsubAccount/export');

const sign = (keys: Keys, memberId: string, expiresAt: number | string): string =>
  keys.hash('data-export', `${memberId}.${expiresAt}`);

/** The token is in the query, which is never logged. */
export function exportLinkOf(keys: Keys, memberId: string, now: Date): string {
  const expiresAt = now.getTime() + EXPORT_LINK_MINUTES * MINUTE_MS;
  return `${DOWNLOAD_PATH}?token=${memberId}.${expiresAt}.${sign(keys, memberId, expiresAt)}`;
}

/** The id of the member whose data a token opens, if it is ours and still good. */
export function readExportToken(keys: Keys, token: unknown, now: Date): string | undefined {
  const parts = typeof token === 'string' && /^(\d{13})\.(\d{1,15})\.([0-9a-f]{64})$/.exec(token);
  const [, memberId, expiresAt, signature] = parts || [];
  if (!memberId || !expiresAt || !signature) return undefined;
  const isOurs = timingSafeEqual(
    Buffer.from(signature),
    Buffer.from(sign(keys, memberId, expiresAt)),
  );
  return isOurs && now.getTime() < Number(expiresAt) ? memberId : undefined;
}
