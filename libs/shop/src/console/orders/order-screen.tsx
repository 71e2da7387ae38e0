import { Box, Flex } from '@chakra-ui/react';
import { serverNow, useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge, Loaded, Panel } from '@krapao/ui';
import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { STATUS_TONES, stateOfReturn, type OrderStatus, type OrderView } from '../../contract';
import { getPaperLink, inspectOrder } from '../../contract/staff-orders';
import { useT } from '../texts';
import { OrderFacts } from './order-facts';
import { StepDialog, type Step } from './step-dialog';

const STEPS: Partial<Record<OrderStatus, Step[]>> = {
  paid: ['pack', 'ship', 'refund', 'cancel'],
  packed: ['ship', 'refund', 'cancel'],
  shipped: ['deliver', 'track', 'refund'],
  delivered: ['refund'],
};

function stepsOf({ status, returns, refundableUntil }: OrderView): Step[] {
  if (returns.at(-1)?.status === 'requested') return ['approve', 'reject'];
  if (refundableUntil && new Date(refundableUntil) <= serverNow()) return [];
  return returns.some(({ shortSatang }) => shortSatang > 0) ? ['correct'] : (STEPS[status] ?? []);
}

function Order({ order, refetch }: { order: OrderView; refetch(): Promise<unknown> }): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const download = useDownload(getPaperLink);
  const [step, setStep] = useState<Step>();
  const { id, lines, documents } = order;
  const papers = documents.map(({ kind, number }) => ({
    label: `${t(`order.${kind}`)} ${number}`,
    number,
  }));
  return (
    <>
      <Flex gap={2} wrap="wrap" align="center">
        {stepsOf(order).map((one, index) => (
          <SmallButton
            key={one}
            variant={index === 0 ? 'primary' : 'secondary'}
            onClick={() => setStep(one)}
          >
            {t(`order.steps.${one}`)}
          </SmallButton>
        ))}
        <Box flex="1" />
        {papers.length > 0 &&
          [{ label: t('order.packingSlip'), number: undefined }, ...papers].map(
            ({ label, number }) => (
              <SmallButton key={label} variant="plain" onClick={() => download({ id, number })}>
                <FileText size={16} aria-hidden />
                {label}
              </SmallButton>
            ),
          )}
      </Flex>
      {order.returns.map((asked) => (
        <Panel key={asked.id} bg={asked.status === 'requested' ? 'secondarySoft' : 'surface'}>
          <strong>{t(`return.status.${stateOfReturn(asked)}`)}</strong> · {when(asked.askedAt)}
          {asked.shortSatang > 0 &&
            ` · ${t('return.short', { amount: formatBaht(asked.shortSatang) })}`}
          {asked.items.map(({ variantId, quantity }) => (
            <div key={variantId}>
              {quantity} × {lines.find((line) => line.variantId === variantId)?.name[language]}
            </div>
          ))}
          <Box color="muted">{[asked.reason, asked.answer].filter(Boolean).join(' → ')}</Box>
        </Panel>
      ))}
      <DataTable
        label={t('order.item')}
        query={{ data: lines, error: null, refetch }}
        empty=""
        rowKey={({ variantId }) => variantId}
        columns={[
          { header: 'SKU', text: ({ sku }) => sku },
          { header: t('order.item'), text: ({ name }) => name[language] },
          { header: t('order.quantity'), align: 'end', text: ({ quantity }) => String(quantity) },
          { header: t('order.returned'), align: 'end', text: ({ returned }) => String(returned) },
          {
            header: t('product.price'),
            align: 'end',
            text: ({ unitSatang }) => formatBaht(unitSatang),
          },
        ]}
      />
      <OrderFacts order={order} />
      {step && <StepDialog step={step} order={order} onClose={() => setStep(undefined)} />}
    </>
  );
}

export function OrderScreen(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  const query = useCall(inspectOrder, { id: Number(id) });
  const status = query.data?.status;
  const badge = status && <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>;
  return (
    <Page title={t('order.title', { id })} actions={badge}>
      <Loaded query={query}>{(order) => <Order order={order} refetch={query.refetch} />}</Loaded>
    </Page>
  );
}
