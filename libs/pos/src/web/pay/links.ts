import type { SourceChoice } from '@krapao/payments/contract';
import type { AppLink, AppPath } from '@krapao/protocol';
import { STORE_SELLER } from '../../contract';
import type { Scanned } from '../../contract/pay';

export const CONFIRM = '/scan_qr_confirm' satisfies AppPath;

export function chooserRoute({ onlyPoints }: Scanned, amountSatang: number): AppLink {
  const query = {
    seller: STORE_SELLER,
    amount: String(amountSatang),
    next: CONFIRM,
    ...(onlyPoints && { only: 'points' }),
  };
  return `/scan_sof?${new URLSearchParams(query)}`;
}

/** What the chooser put into the address. */
export function choiceIn(params: URLSearchParams): SourceChoice | undefined {
  const source = params.get('source');
  const rate = Number(params.get('rate'));
  if (source === 'card') return { source };
  const isRate = Number.isSafeInteger(rate) && rate > 0;
  return source === 'points' && isRate ? { source, satangPerPoint: rate } : undefined;
}
