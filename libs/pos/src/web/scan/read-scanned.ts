import { ownPath } from '@krapao/line';
import type { AppLink, AppPath } from '@krapao/protocol';
import { isPersonalPromptPay, parseBillCode, parseDigits } from '@krapao/thai';

const LINE_HOSTS = ['liff.line.me', 'miniapp.line.me'];

/** The routes that we ourselves put into a QR, other than a store's. `/` is an invitation. */
const LED_TO: AppPath[] = [
  '/',
  '/transfer',
  '/point_transfer',
  '/slip',
  '/products',
  '/claim_points',
];
const STORE_QR: AppPath = '/scan_with_point';

/** Our own link as a path, whether it is plain or opens through LINE. */
function pathOf(text: string, liffId: string): string | null {
  try {
    const { origin, hostname, pathname, search } = new URL(text);
    if (origin === location.origin) return ownPath(pathname + search);
    const isOurs = LINE_HOSTS.includes(hostname) && pathname.split('/')[1] === liffId;
    return isOurs ? ownPath(pathname.slice(liffId.length + 1) + search) : null;
  } catch {
    return null;
  }
}

/** What a scanned text is: a store's QR, a way to one of our routes, or nothing that we follow. */
export function readScanned(
  text: string,
  liffId: string,
): { code: string } | { route: AppLink } | null {
  const cardNo = parseDigits(text, 16);
  if (cardNo) return { route: `/transfer?to=${cardNo}` };
  // The bill screen also explains why a personal PromptPay QR cannot be paid.
  if (parseBillCode(text) || isPersonalPromptPay(text))
    return { route: `/bills?code=${encodeURIComponent(text.toWellFormed())}` };

  const route = pathOf(text.trim(), liffId);
  if (!route) return null;
  const { pathname, searchParams } = new URL(route, location.origin);
  const code = pathname === STORE_QR && searchParams.get('qr')?.slice(0, 64);
  if (code) return { code };
  return LED_TO.some((path) => path === pathname) ? { route: route as AppLink } : null;
}
