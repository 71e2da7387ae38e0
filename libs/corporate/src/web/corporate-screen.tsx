import { useCall } from '@krapao/api-client';
import { Chips, Loaded, Navigate, Notice, Screen, SkeletonRows, useFilter } from '@krapao/ui';
import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { joinRoute } from '../contract/fields';
import { getStanding, type Membership } from '../contract/joining';
import { NotJoined } from './not-joined';
import { Overview } from './overview';
import { useT } from './texts';
import { Usage } from './usage';

// Only admins need these.
const People = lazy(async () => ({ default: (await import('./people/people')).People }));
const Pool = lazy(async () => ({ default: (await import('./pool/pool')).Pool }));
const Receipt = lazy(async () => ({ default: (await import('./pool/receipt')).Receipt }));

const USER_TABS = ['me', 'usage'] as const;
const ADMIN_TABS = [...USER_TABS, 'people', 'pool'] as const;

function Tabs({ membership, isMinor }: { membership: Membership; isMinor: boolean }): ReactNode {
  const t = useT();
  const { corpRole, kind, state } = membership;
  const tabs = corpRole === 'admin' ? ADMIN_TABS : USER_TABS;
  const [tab = 'me', setTab] = useFilter('tab', tabs);
  return (
    <>
      <Chips
        label={t('tabs.label')}
        options={tabs.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={tab}
        onChange={setTab}
      />
      <Notice tone="danger">{state !== 'active' && t(`errors.licence_${state}`)}</Notice>
      {tab === 'me' && <Overview membership={membership} isMinor={isMinor} />}
      {tab === 'usage' && <Usage />}
      {tab === 'people' && <People kind={kind} name={membership.name} />}
      {tab === 'pool' && <Pool canFund={state === 'active'} />}
    </>
  );
}

export function CorporateScreen(): ReactNode {
  const t = useT();
  const standing = useCall(getStanding, {});
  const paymentId = useSearchParams()[0].get('payment');
  return (
    <Screen title={t(`${standing.data?.membership?.kind ?? 'company'}.title`)} back="/ai">
      <Suspense fallback={<SkeletonRows />}>
        <Loaded query={standing}>
          {({ membership, invitations: [invited], isMinor }) => {
            if (paymentId) return <Receipt paymentId={paymentId} />;
            if (membership) return <Tabs membership={membership} isMinor={isMinor} />;
            return invited ? <Navigate to={joinRoute(invited.kind)} replace /> : <NotJoined />;
          }}
        </Loaded>
      </Suspense>
    </Screen>
  );
}
