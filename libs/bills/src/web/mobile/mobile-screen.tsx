import { useCall } from '@krapao/api-client';
import { Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getMobileOffer } from '../../contract/billers';
import { RecentOrders } from '../receipt/recent-orders';
import { useTopUpDraft } from '../store';
import { useT } from '../texts';
import { Unavailable } from '../unavailable';
import { ConfirmTopUp, Receipt } from '../later-parts';
import { TopUpForm } from './top-up-form';

function Offer(): ReactNode {
  const t = useT();
  const query = useCall(getMobileOffer, {});
  if (query.data?.networks.length) return <TopUpForm offer={query.data} />;
  return (
    <Screen title={t('mobile.title')}>
      <Loaded query={query}>{() => <Unavailable />}</Loaded>
      {query.data && <RecentOrders kind="mobile" />}
    </Screen>
  );
}

export function MobileScreen(): ReactNode {
  const [query] = useSearchParams();
  const { draft, result } = useTopUpDraft();
  const id = query.get('id')?.slice(0, 64);
  if (id) return <Receipt key={id} transactionId={id} back="/mobile_top_up" />;
  if (query.get('step') !== 'confirm') return <Offer />;
  if (draft) return <ConfirmTopUp draft={draft} />;
  return (
    <Navigate
      to={result ? `/mobile_top_up?id=${result.transactionId}` : '/mobile_top_up'}
      replace
    />
  );
}
