import { useLanguage } from '@krapao/i18n';
import { absoluteLink } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import type { SlipContent } from '@krapao/ui';
import type { CardTransaction } from '../../contract';
import { useT } from '../texts';

export function useSlip(transaction: CardTransaction | undefined): SlipContent | undefined {
  const t = useT();
  const language = useLanguage();
  if (!transaction) return undefined;
  const { transactionId, type, status, from, to, amountSatang } = transaction;
  const moved = status === 'success' || status === 'refund';
  return {
    status,
    title:
      type === 'receive' && status === 'success'
        ? t('slip.received')
        : t(`slip.title.${status}`, { type: t(`type.${type}`) }),
    amount: formatBaht(Math.abs(amountSatang)),
    time: formatDateTime(transaction.at, language),
    rows: [
      { label: t('slip.from'), value: from?.name[language], extra: from?.number },
      { label: t('slip.to'), value: to?.name[language], extra: to?.number },
      {
        label: t('slip.fee'),
        value:
          amountSatang < 0 || transaction.feeSatang > 0
            ? formatBaht(transaction.feeSatang)
            : undefined,
      },
      { label: t('slip.note'), value: transaction.note },
      { label: t('slip.reference'), value: transactionId },
    ],
    checkUrl: moved ? absoluteLink(location.origin, `/slip?ref=${transactionId}`) : undefined,
  };
}
