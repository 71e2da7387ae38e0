import { useLanguage } from '@krapao/i18n';
import { absoluteLink } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import type { SlipContent } from '@krapao/ui';
import type { CardTransaction } from '../../contract';
import { netOf, stateOf } from '../../contract/transaction-state';
import { useT } from '../texts';

export function useSlip(transaction: CardTransaction | undefined): SlipContent | undefined {
  const t = useT();
  const language = useLanguage();
  if (!transaction) return undefined;
  const { transactionId, type, status, from, to, amountSatang, feeSatang } = transaction;
  const state = stateOf(transaction);
  const stands = state === 'success' || state === 'partlyRefunded' || state === 'refund';
  const isMoneyBack = state === 'refund' && amountSatang > 0;
  const showsFee = feeSatang > 0 || (feeSatang === 0 && amountSatang < 0 && state !== 'fail');
  // A payer's fee comes on top of the amount, and a receiver's out of it.
  const showsNet = feeSatang > 0 && amountSatang > 0 && transaction.refundedSatang === 0;
  const unlessZero = (satang: number): string | undefined =>
    satang > 0 ? formatBaht(satang) : undefined;
  return {
    status,
    title:
      type === 'receive' && state === 'success'
        ? t('slip.received')
        : t(`slip.title.${state}`, { type: t(`type.${type}`) }),
    amount: formatBaht(isMoneyBack ? netOf(transaction) : Math.abs(amountSatang)),
    time: formatDateTime(transaction.at, language),
    rows: [
      { label: t('slip.from'), value: from?.name[language], extra: from?.number },
      { label: t('slip.to'), value: to?.name[language], extra: to?.number },
      { label: t('slip.fee'), value: showsFee ? formatBaht(feeSatang) : undefined },
      { label: t('slip.net'), value: showsNet ? formatBaht(netOf(transaction)) : undefined },
      { label: t('slip.refunded'), value: unlessZero(transaction.refundedSatang) },
      {
        label: t(isMoneyBack ? 'slip.feeIncluded' : 'slip.feeReturned'),
        value: unlessZero(feeSatang < 0 ? -feeSatang : transaction.refundedFeeSatang),
      },
      { label: t('slip.note'), value: transaction.note },
      { label: t('slip.reference'), value: transactionId },
    ],
    checkUrl: stands ? absoluteLink(location.origin, `/slip?ref=${transactionId}`) : undefined,
  };
}
