import { Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime, formatTime } from '@krapao/thai';
import { DetailList, ListRow, Loaded, Notice, Panel, Screen, Section } from '@krapao/ui';
import { FileText, ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { shopErrors } from '../../contract/errors';
import { getDocumentLink, getOrder, STATUS_TONES, type OrderView } from '../../contract/orders';
import { AddressText } from '../addresses/address-text';
import { ToTheShop } from '../parts/to-the-shop';
import { useIdParam } from '../parts/use-id';
import { useT } from '../texts';
import { OrderActions } from './order-actions';
import { OrderItems, OrderReturns } from './order-items';
import { Timeline } from './timeline';

import { refundedOf } from '@krapao/payments/contract';
import { RefundList } from '@krapao/payments/web';

function Payment({
  order: { id, payment, documents, totalSatang },
}: {
  order: OrderView;
}): ReactNode {
  const t = useT();
  const download = useDownload(getDocumentLink);
  const { source, pointsSatang } = payment;
  if (!source || documents.length === 0) return null;
  const parts = [
    { label: t('source.points'), satang: pointsSatang },
    { label: t(`source.${source}`), satang: totalSatang - pointsSatang },
  ].filter(({ satang }) => satang > 0);
  return (
    <Section title={t('order.payment')}>
      <Panel py={2}>
        <DetailList
          rows={parts.map(({ label, satang }) => ({ label, value: formatBaht(satang) }))}
        />
        <ListRow icon={ReceiptText} title={t('order.slip')} to={`/payment?id=${payment.id}`} />
        {documents.map(({ number, kind }) => (
          <ListRow
            key={number}
            icon={FileText}
            title={t(`order.${kind}`)}
            subtitle={number}
            onClick={() => download({ id, number })}
          />
        ))}
      </Panel>
    </Section>
  );
}

function Order({ order }: { order: OrderView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { status, shipTo, tracking, returnUntil } = order;
  const until = order.canReturn && returnUntil ? formatDateTime(returnUntil, language) : undefined;
  const refunded = refundedOf(order.totalSatang, order.refunds).state;
  return (
    <>
      <Notice tone={STATUS_TONES[status]}>
        {status === 'returned' && refunded !== 'none'
          ? t(`order.returned.${refunded}`)
          : t(`order.now.${status}`, { time: formatTime(order.payment.expiresAt, language) })}
      </Notice>
      <OrderReturns order={order} />
      <RefundList refunds={order.refunds} />
      <OrderItems order={order} />
      <Payment order={order} />
      <Section title={t('cart.delivery')}>
        <Panel>
          <Stack gap={3}>
            {shipTo && <AddressText of={shipTo} />}
            <DetailList
              rows={[
                { label: t('order.sentBy'), value: t(`delivery.${order.delivery}`) },
                { label: t('order.tracking'), value: tracking?.number, extra: tracking?.carrier },
                { label: t('return.until'), value: until },
              ]}
            />
            <Timeline steps={order.timeline} />
          </Stack>
        </Panel>
      </Section>
    </>
  );
}

export function OrderScreen(): ReactNode {
  const t = useT();
  const id = useIdParam();
  const [isWaiting, setWaiting] = useState(false);
  const query = useCall(
    getOrder,
    { id: id ?? 0 },
    { enabled: id !== undefined, pollMs: isWaiting && 3000 },
  );
  if (isWaiting !== (query.data?.status === 'waiting')) setWaiting(!isWaiting);
  return (
    <Screen
      title={t('order.title', { id: id ?? '' })}
      back="/purchase_history"
      footer={query.data && <OrderActions order={query.data} />}
    >
      {!id || shopErrors.is(query.error, 'order_not_found') ? (
        <ToTheShop drawing="lost" title={t('order.none')} />
      ) : (
        <Loaded query={query}>{(order) => <Order order={order} />}</Loaded>
      )}
    </Screen>
  );
}
