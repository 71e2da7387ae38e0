import type { AppLink } from '@krapao/protocol';
import { parseCardNo } from '../../contract';

/** A receive QR holds a link to this route, so that it works from any camera. */
export function receiveRoute(cardNo: string): AppLink {
  return `/transfer?to=${cardNo}`;
}

/** The card in a scanned receive link, or in a QR that is just a card number. */
export function cardNoOfQr(text: string): string | null {
  return parseCardNo(/\/transfer\?(?:.*&)?to=(\d{16})\b/.exec(text)?.[1] ?? text);
}
