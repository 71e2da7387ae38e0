import type { AppLink } from '@krapao/protocol';
import { parseDigits } from '@krapao/thai';

/** A receive QR holds a link to this route, so that it works from any camera. */
export const receiveRoute = (memberId: string): AppLink => `/point_transfer?to=${memberId}`;

export function memberIdOfQr(text: string): string | null {
  return parseDigits(/\/point_transfer\?(?:.*&)?to=(\d{13})\b/.exec(text)?.[1] ?? text, 13);
}
