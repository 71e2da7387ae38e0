import { Box, Flex, Stack } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate } from '@krapao/thai';
import { Badge, Chips, Link, Loaded, LoadMore, Panel, Screen, Spread, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listOrders, ORDER_STATUSES, STATUS_TONES, type OrderSummary } from '../../contract/orders';
import { ProductPicture } from '../parts/product-picture';
import { ToTheShop } from '../parts/to-the-shop';
import { useT } from '../texts';

function OrderCard({
  order: { id, status, placedAt, totalSatang, lines },
}: {
  order: OrderSummary;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Panel asChild>
      <Link to={`/purchase_history_detail?id=${id}`}>
        <Stack gap={3}>
          <Spread alignItems="center">
            <Box textStyle="strong">{t('order.title', { id })}</Box>
            <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>
          </Spread>
          <Flex gap={3}>
            <ProductPicture id={lines[0]?.pictureId} size={16} />
            <Stack flex="1" minW={0} gap={0} justify="space-between" textStyle="small">
              <Box lineClamp={2}>{lines.map(({ name }) => name[language]).join(', ')}</Box>
              <Spread alignItems="baseline">
                <Box color="muted">{formatDate(placedAt, language)}</Box>
                <Box textStyle="heading">{formatBaht(totalSatang)}</Box>
              </Spread>
            </Stack>
          </Flex>
        </Stack>
      </Link>
    </Panel>
  );
}

export function OrdersScreen(): ReactNode {
  const t = useT();
  const [status, setStatus] = useFilter('status', ORDER_STATUSES);
  const query = usePagedCall(listOrders, { status });
  const statuses = ORDER_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }));
  return (
    <Screen title={t('orders.title')} back="/products">
      <Chips
        label={t('orders.status')}
        options={[{ value: undefined, label: t('all') }, ...statuses]}
        value={status}
        onChange={setStatus}
      />
      <Loaded query={query}>
        {(orders) =>
          orders.length > 0 ? (
            orders.map((order) => <OrderCard key={order.id} order={order} />)
          ) : (
            <ToTheShop drawing="parcel" title={t('orders.none')} />
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Screen>
  );
}
