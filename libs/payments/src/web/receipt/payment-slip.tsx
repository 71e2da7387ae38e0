import { useLanguage } from '@krapao/i18n';
import { absoluteLink } from '@krapao/protocol';
import { formatBaht, formatDateTime, formatHundredths } from '@krapao/thai';
import { Slip, SlipActions, type SlipContent } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { PaymentView } from '../../contract';
import { useT } from '../texts';

/** The slip of a completed payment, with the buttons that save and send it. */
export function PaymentSlip({ payment }: { payment: PaymentView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { receipt, source, pointsHundredths, refundedSatang } = payment;
  if (!receipt || !source) return null;
  const { from, to, transactionId } = receipt;
  const sourceName = t(`source.${source}`);
  const slip: SlipContent = {
    status: 'success',
    title: t('receipt.title'),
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
      {
        label: t('receipt.points'),
        value: pointsHundredths > 0 ? formatHundredths(pointsHundredths) : undefined,
      },
      {
        label: t('receipt.refunded'),
        value: refundedSatang > 0 ? formatBaht(refundedSatang) : undefined,
      },
      { label: t('receipt.reference'), value: transactionId },
    ],
    checkUrl: absoluteLink(location.origin, `/slip?ref=${transactionId}`),
  };
  return (
    <>
      <Slip slip={slip} />
      <SlipActions slip={slip} />
    </>
  );
}
