import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatTime } from '@krapao/thai';
import { Badge, Notice, Panel, Spread } from '@krapao/ui';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoreView } from '../../contract';
import { useT } from '../texts';
import { useLiveSales, type LiveSales } from './use-live-sales';
import { IDLE_MINUTES } from './use-presence';

import { useSaleAmount } from '../sales/use-sale-amount';

export function Arrival({ sale, count }: NonNullable<LiveSales['arrival']>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const amountOf = useSaleAmount(sale);
  return (
    <Flex align="center" gap={3} p={4} mb={4} rounded="panel" bg="success" color="surface">
      <CircleCheck size={40} aria-hidden />
      <Box flex="1" minW={0}>
        <Box textStyle="title">{t('live.received', { amount: amountOf(sale.amountSatang) })}</Box>
        {sale.couponSatang > 0 && (
          <Box textStyle="strong">
            {t('live.plusCoupon', { amount: formatBaht(sale.couponSatang) })}
          </Box>
        )}
        <Box textStyle="small">
          {[sale.payer[language], formatTime(sale.at, language), t(`source.${sale.source}`)].join(
            ' · ',
          )}
        </Box>
        {count > 1 && <Box textStyle="small">{t('live.more', { more: count - 1 })}</Box>}
      </Box>
    </Flex>
  );
}

/** Today's takings, and whether the screen can be trusted to show the next payment. */
export function LivePanel({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const { state, arrival } = useLiveSales(store.storeId);
  if (!store.ready && !arrival) return null;

  const { totals, refundedTodaySatang, dailyLimitSatang, roomSatang: room } = store;
  const isLive = state === 'live' || state === 'silent';
  return (
    <>
      <Notice tone="danger">{state === 'offline' && t('live.offline')}</Notice>
      <Notice tone="warning">
        {state === 'paused' && t('live.paused', { minutes: IDLE_MINUTES })}
      </Notice>
      <Box>
        <div role="status">{arrival && <Arrival {...arrival} />}</div>
        <Panel>
          <Spread alignItems="center" color="muted">
            {t('totals.day')}
            <Badge tone={isLive ? 'success' : 'warning'}>
              {t(state === 'silent' ? 'live.silent' : isLive ? 'live.on' : 'live.off')}
            </Badge>
          </Spread>
          <Box textStyle="amount">{formatBaht(totals.daySatang)}</Box>
          {refundedTodaySatang > 0 && (
            <Box textStyle="small" color="muted">
              {t('live.afterRefunds', { amount: formatBaht(refundedTodaySatang) })}
            </Box>
          )}
          <Box textStyle="small" color={room === 0 ? 'danger' : 'muted'}>
            {t('live.room', { room: formatBaht(room), limit: formatBaht(dailyLimitSatang) })}
          </Box>
        </Panel>
      </Box>
    </>
  );
}
