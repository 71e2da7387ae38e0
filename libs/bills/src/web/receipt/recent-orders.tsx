import { Box, Stack } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, formatMobile } from '@krapao/thai';
import { Badge, ListRow, Loaded, LoadMore, Panel, Section } from '@krapao/ui';
import { ReceiptText, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { listOrders, type OrderKind, type OrderRow } from '../../contract';
import { useT } from '../texts';

function Row({ order }: { order: OrderRow }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const {
    kind,
    status,
    transactionId,
    references: [account = ''],
  } = order;
  const isMobile = kind === 'mobile';
  return (
    <ListRow
      icon={isMobile ? Smartphone : ReceiptText}
      title={order.name[language]}
      subtitle={`${isMobile ? formatMobile(account) : account} · ${formatDate(order.at, language)}`}
      to={isMobile ? `/mobile_top_up?id=${transactionId}` : `/bills?id=${transactionId}`}
      end={
        <Stack as="span" gap={0} align="end">
          <Box as="span" textStyle="figure">
            {formatBaht(order.amountSatang + order.feeSatang)}
          </Box>
          {status !== 'success' && (
            <Badge tone={status === 'fail' ? 'danger' : 'warning'}>{t(`status.${status}`)}</Badge>
          )}
        </Stack>
      }
    />
  );
}

export function RecentOrders({ kind }: { kind: OrderKind }): ReactNode {
  const t = useT();
  const query = usePagedCall(listOrders, { kind });
  return (
    <Section title={t('history.title')}>
      <Loaded query={query}>
        {(orders) =>
          orders.length > 0 ? (
            <Panel py={0}>
              {orders.map((order) => (
                <Row key={order.transactionId} order={order} />
              ))}
            </Panel>
          ) : (
            <Panel color="muted">{t(`history.empty.${kind}`)}</Panel>
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Section>
  );
}
