import { useCall } from '@krapao/api-client';
import { formatBaht } from '@krapao/thai';
import { DetailList, Loaded, Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { estimateBroadcast, getBroadcastResults, SALES_DAYS } from '../../contract/broadcasts';
import { figure } from '../figure';
import { useT } from '../texts';

export function Estimate({ id }: { id: number }): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(estimateBroadcast, { id })}>
      {({ members, reachable, quota: { room } }) => (
        <>
          <DetailList
            rows={[
              { label: t('figures.members'), value: figure(members) },
              { label: t('figures.reachable'), value: figure(reachable) },
              {
                label: t('figures.cost'),
                value:
                  room === null
                    ? figure(reachable)
                    : t('figures.costOf', { cost: figure(reachable), room: figure(room) }),
              },
            ]}
          />
          <Notice tone="danger">
            {room !== null && reachable > room && t('errors.quota_short')}
          </Notice>
        </>
      )}
    </Loaded>
  );
}

export function Results({ id, sent }: { id: number; sent: number }): ReactNode {
  const t = useT();
  const salesText = ({ buyers, satang }: { buyers: number; satang: number }): string =>
    t('figures.salesBy', { amount: formatBaht(satang), buyers: figure(buyers) });
  return (
    <Loaded query={useCall(getBroadcastResults, { id })}>
      {({ clicks, optOuts, sales, salesAfterClick }) => (
        <DetailList
          rows={[
            { label: t('messages.sent'), value: figure(sent) },
            { label: t('figures.clicks'), value: figure(clicks) },
            { label: t('figures.optOuts'), value: figure(optOuts) },
            { label: t('figures.sales', { days: SALES_DAYS }), value: salesText(sales) },
            { label: t('figures.salesAfterClick'), value: salesText(salesAfterClick) },
          ]}
        />
      )}
    </Loaded>
  );
}
