import type { Asset } from '@krapao/ledger';
import { defineNotices } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { localize } from '@krapao/texts';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { t } from './texts';

export const notice = defineNotices(
  'care',
  t,
  {
    caseOpened: 'account',
    caseAnswered: 'account',
    chatAnswered: 'account',
    caseEnded: 'account',
    heldForScam: 'security',
    heldForDispute: 'security',
    holdFreed: 'account',
    holdTaken: 'money_out',
    moneyReturned: 'money_in',
    limitChanged: 'security',
    facePassed: 'security',
    faceFailed: 'security',
  },
  '/cases',
);

export function amountText(asset: Asset, amount: number): Localized {
  return asset === 'baht'
    ? localize(() => formatBaht(amount))
    : t('points', { amount: formatHundredths(amount) });
}
