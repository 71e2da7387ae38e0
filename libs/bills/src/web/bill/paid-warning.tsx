import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { BillQuote } from '../../contract/orders';
import { useT } from '../texts';

export function PaidWarning({ paidBefore }: Pick<BillQuote, 'paidBefore'>): ReactNode {
  const t = useT();
  const language = useLanguage();
  if (!paidBefore) return null;
  const { amountSatang, at } = paidBefore;
  return (
    <Notice tone="warning">
      {t('bills.paidBefore', {
        amount: formatBaht(amountSatang),
        when: formatDateTime(at, language),
      })}
    </Notice>
  );
}
