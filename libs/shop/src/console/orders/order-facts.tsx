import { Grid } from '@chakra-ui/react';
import { formatAddress } from '@krapao/member/contract';
import { refundedOf } from '@krapao/payments/contract';
import { useWhen } from '@krapao/staff/console';
import { formatBaht, formatMobile } from '@krapao/thai';
import { DetailList, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { OrderView } from '../../contract';
import { useT } from '../texts';

export function OrderFacts({ order }: { order: OrderView }): ReactNode {
  const t = useT();
  const when = useWhen();
  const { shipTo, tracking, payment, returnUntil } = order;
  const unlessZero = (satang: number): string | undefined =>
    satang ? formatBaht(satang) : undefined;
  const { backSatang, pendingSatang } = refundedOf(order.totalSatang, order.refunds);
  const lists = {
    delivery: [
      {
        label: t('orders.recipient'),
        value: shipTo ? `${shipTo.name} ${formatMobile(shipTo.phone)}` : undefined,
        extra: shipTo ? formatAddress(shipTo.address) : undefined,
      },
      { label: t('order.tracking'), value: tracking?.number, extra: tracking?.carrier },
      ...order.timeline.map(({ status, at }) => ({
        label: t(status === 'waiting' ? 'orders.placed' : `status.${status}`),
        value: when(at),
      })),
      { label: t('return.until'), value: returnUntil ? when(returnUntil) : undefined },
    ],
    money: [
      { label: t('totals.goods'), value: formatBaht(order.goodsSatang) },
      {
        label: t('totals.discount'),
        value: order.couponCode ? formatBaht(-order.discountSatang) : undefined,
        extra: order.couponCode ?? undefined,
      },
      {
        label: t('totals.delivery'),
        value: formatBaht(order.deliverySatang),
        extra: t(`delivery.${order.delivery}`),
      },
      { label: t('totals.total'), value: formatBaht(order.totalSatang) },
      {
        label: t('order.payment'),
        value: payment.source ? t(`source.${payment.source}`) : undefined,
        extra: payment.id,
      },
      { label: t('source.points'), value: unlessZero(payment.pointsSatang) },
      { label: t('totals.refunded'), value: unlessZero(backSatang) },
      { label: t('totals.refundPending'), value: unlessZero(pendingSatang) },
    ],
  };
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
      gap={4}
      alignItems="start"
    >
      {Object.entries(lists).map(([key, rows]) => (
        <Panel key={key}>
          <DetailList rows={rows} />
        </Panel>
      ))}
    </Grid>
  );
}
