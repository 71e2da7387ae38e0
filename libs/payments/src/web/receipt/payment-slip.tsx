import { SlipLinks } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { absoluteLink } from '@krapao/protocol';
import { formatBaht, formatDateTime, formatHundredths } from '@krapao/thai';
import { Slip, SlipActions, type SlipContent } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type PaymentView, refundedOf } from '../../contract';
import { useT } from '../texts';
import { RefundList } from './refund-list';

/** The slip of a completed payment, with the buttons that save and send it. */
export function PaymentSlip({ payment }: { payment: PaymentView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { receipt, source, pointsHundredths, promoHundredths, ownFeeSatang, refunds } = payment;
  if (!receipt || !source) return null;
  const { from, to, transactionId } = receipt;
  const sourceName = t(`source.${source}`);
  const { state, isWhole, backSatang, pendingSatang } = refundedOf(payment.amountSatang, refunds);
  const undone = state === 'pending' ? 'pending' : 'refund';
  const slip: SlipContent = {
    status: isWhole ? undone : 'success',
    title: t(state === 'none' ? 'receipt.title' : `receipt.state.${state}`),
    amount: formatBaht(payment.amountSatang),
    time: formatDateTime(receipt.at, language),
    rows: [
      { label: t('receipt.for'), value: payment.description[language] },
      { label: t('receipt.from'), value: from.name[language], extra: from.number },
      { label: t('receipt.to'), value: to.name[language], extra: to.number },
      {
        label: t('receipt.source'),
        value: sourceName === from.name[language] ? undefined : sourceName,
      },
      ...(ownFeeSatang > 0
        ? [
            { label: t('receipt.fee'), value: formatBaht(ownFeeSatang) },
            { label: t('receipt.net'), value: formatBaht(payment.amountSatang - ownFeeSatang) },
          ]
        : []),
      {
        label: t('receipt.points'),
        value: pointsHundredths > 0 ? formatHundredths(pointsHundredths) : undefined,
      },
      {
        label: t('receipt.promo'),
        value: promoHundredths > 0 ? formatHundredths(promoHundredths) : undefined,
      },
      {
        label: t('receipt.refunded'),
        value: backSatang > 0 ? formatBaht(backSatang) : undefined,
      },
      {
        label: t('refund.pending'),
        value: pendingSatang > 0 ? formatBaht(pendingSatang) : undefined,
      },
      { label: t('receipt.reference'), value: transactionId },
    ],
    checkUrl: isWhole ? undefined : absoluteLink(location.origin, `/slip?ref=${transactionId}`),
  };
  return (
    <>
      <Slip slip={slip} />
      {slip.checkUrl && <SlipActions slip={slip} />}
      <RefundList refunds={refunds} />
      <SlipLinks reference={transactionId} />
    </>
  );
}
