import { Box, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime, formatHundredths } from '@krapao/thai';
import { Badge, Panel, Spread } from '@krapao/ui';
import type { ReactNode } from 'react';
import { isPendingRefund, type RefundView } from '../../contract';
import { useT } from '../texts';

function Refund({ refund }: { refund: RefundView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { money, pointsHundredths, reason } = refund;
  const isPending = isPendingRefund(refund);
  return (
    <Panel>
      <Stack gap={1}>
        <Spread alignItems="center">
          <Badge tone={isPending ? 'warning' : 'success'}>
            {t(isPending ? 'refund.pending' : 'refund.done')}
          </Badge>
          <Box textStyle="figure">{formatBaht(refund.amountSatang)}</Box>
        </Spread>
        {money && <p>{t(`refund.money.${money}`, { amount: formatBaht(refund.moneySatang) })}</p>}
        {pointsHundredths > 0 && (
          <p>{t('refund.points', { points: formatHundredths(pointsHundredths) })}</p>
        )}
        <Box textStyle="small" color="muted" overflowWrap="anywhere">
          {reason && <p>{t('refund.reason', { reason: reason[language] })}</p>}
          {formatDateTime(refund.at, language)}
        </Box>
      </Stack>
    </Panel>
  );
}

/** Each refund with its split, its reason, and whether the money has arrived. */
export function RefundList({ refunds }: { refunds: readonly RefundView[] }): ReactNode {
  return refunds.map((refund) => <Refund key={refund.transactionId} refund={refund} />);
}
