import { refresh, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { SlipLinks } from '@krapao/frame';
import { absoluteLink } from '@krapao/protocol';
import { formatBaht, formatDateTime, formatHundredths, formatMobile } from '@krapao/thai';
import {
  ButtonLink,
  Loaded,
  Navigate,
  Notice,
  Screen,
  Skeleton,
  Slip,
  SlipActions,
  type SlipContent,
} from '@krapao/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { billsErrors, getOrder, type OrderView } from '../../contract';
import { useT } from '../texts';
import { useRows } from '../use-rows';

const POLL_MS = 1500;
const STUCK_POLL_MS = 30_000;

function useSlip(order: OrderView | undefined): SlipContent | undefined {
  const t = useT();
  const language = useLanguage();
  const rows = useRows();
  if (!order) return undefined;
  const { kind, status, transactionId, biller, references, from, pointsHundredths } = order;
  const isMobile = kind === 'mobile';
  return {
    status,
    title: t(`receipt.${kind}.${status}`),
    amount: formatBaht(order.amountSatang + order.feeSatang),
    time: formatDateTime(order.at, language),
    rows: [
      { label: t('rows.from'), value: from?.name[language], extra: from?.number },
      {
        label: t('rows.to'),
        value: order.name[language],
        extra: isMobile ? formatMobile(references[0] ?? '') : undefined,
      },
      ...(isMobile ? [] : rows.references(biller, references)),
      ...rows.price(order.amountSatang, order.feeSatang),
      {
        label: t('rows.paidWith'),
        value:
          order.source === 'points'
            ? t('rows.points', { points: formatHundredths(pointsHundredths) })
            : t('rows.card'),
      },
      {
        label: t('rows.postsIn'),
        value: isMobile || status === 'fail' ? undefined : t(`postsIn.${biller.postsIn}`),
      },
      { label: t('rows.receiptNo'), value: order.receiptNo ?? undefined },
      { label: t('rows.transaction'), value: transactionId },
    ],
    checkUrl:
      status === 'success'
        ? absoluteLink(location.origin, `/slip?ref=${transactionId}`)
        : undefined,
  };
}

interface ReceiptProps {
  transactionId: string;
  back: '/bills' | '/mobile_top_up';
  /** Shown under the slip of an order that has not failed. */
  children?(order: OrderView): ReactNode;
}

/** Follows an order until it is delivered or released. */
export function Receipt({ transactionId, back, children }: ReceiptProps): ReactNode {
  const t = useT();
  const [pollMs, setPollMs] = useState<number | false>(POLL_MS);
  const { data: order, error, refetch } = useCall(getOrder, { transactionId }, { pollMs });
  const ended = order !== undefined && order.status !== 'pending';
  const wanted = !ended && (order?.isStuck ? STUCK_POLL_MS : POLL_MS);
  if (wanted !== pollMs) setPollMs(wanted);
  // The balance and the history have changed with it.
  useEffect(() => void (ended && refresh('money')), [ended]);
  const slip = useSlip(order);
  if (billsErrors.is(error, 'order_not_found')) return <Navigate to={back} replace />;

  const footer = (
    <>
      {slip?.status === 'success' && <SlipActions slip={slip} />}
      <ButtonLink to={order?.failure ? back : '/home'} replace>
        {t(order?.failure ? 'receipt.again' : 'receipt.done')}
      </ButtonLink>
    </>
  );
  return (
    <Screen title={t('receipt.title')} back={back} footer={footer}>
      <Notice tone="warning">
        {order?.failure
          ? `${t(`failures.${order.failure}`)} ${t('receipt.released')}`
          : order?.status === 'pending' && t(order.isStuck ? 'receipt.stuck' : 'receipt.pending')}
      </Notice>
      <Loaded query={{ data: slip, error, refetch }} skeleton={<Skeleton h="440px" />}>
        {(content) => <Slip slip={content} />}
      </Loaded>
      {order && !order.failure && children?.(order)}
      {order && <SlipLinks reference={transactionId} />}
    </Screen>
  );
}
