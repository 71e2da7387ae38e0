import type { AppLink } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import { parseCardNo } from '../../contract/card-number';

/** A receive QR holds a link to this route, so that it works from any camera. */
export function receiveRoute(cardNo: string, satang?: number | null): AppLink {
  return `/transfer?to=${cardNo}${satang ? `&satang=${satang}` : ''}`;
}

/** The card in a scanned receive link, or in a QR that is just a card number. */
export function cardNoOfQr(text: string): string | null {
  return parseCardNo(/\/transfer\?(?:.*&)?to=(\d{16})\b/.exec(text)?.[1] ?? text);
}

/** The amount that a receive link asks for, as it would be typed, or ''. */
export function amountOfLink(link: string): string {
  const satang = /[?&]satang=([1-9]\d{0,11})(?:&|$)/.exec(link)?.[1];
  return satang ? formatHundredths(Number(satang)) : '';
}
