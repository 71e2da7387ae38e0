import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import {
  AmountPanel,
  Button,
  ButtonLink,
  DetailList,
  EmptyState,
  Loaded,
  Notice,
  Panel,
  Screen,
} from '@krapao/ui';
import { HandCoins } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getRequest, type RequestView, sumOfShares, walletErrors } from '../../contract';
import { CardUnavailable } from '../card/card-unavailable';
import { useCard } from '../card/use-card';
import type { DishesProps } from '../receipt/dishes-screen';
import { useT } from '../texts';
import { CancelSheet } from './cancel-sheet';
import { ShareButton } from './share-button';
import { ShareRow } from './share-row';

const DishesScreen = lazyScreen<'DishesScreen', DishesProps>(
  () => import('../receipt/dishes-screen'),
  'DishesScreen',
);

const POLL_MS = 10_000;

const hasOpenShare = ({ shares }: RequestView): boolean =>
  shares.some(({ status }) => status === 'open');

function Details({ request }: { request: RequestView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const card = useCard().data?.status;
  const [cancelling, setCancelling] = useState<{ position?: number }>();
  const { requestId, isOwn, requester, note, totalSatang, ownSatang, shares, expiresAt } = request;
  const paid = sumOfShares(shares.filter(({ status }) => status === 'paid'));
  const isOpen = hasOpenShare(request);
  return (
    <>
      <AmountPanel
        icon={HandCoins}
        caption={isOwn ? t('request.yours') : t('request.from', { name: requester[language] })}
        name={note}
        amount={formatBaht(totalSatang)}
      />
      <Notice tone="success">{paid === sumOfShares(shares) && t('request.settled')}</Notice>
      <Panel py={0}>
        {shares.map((share) => (
          <ShareRow
            key={share.position}
            request={request}
            share={share}
            canPay={card === 'Active'}
            onCancel={() => setCancelling({ position: share.position })}
          />
        ))}
      </Panel>
      {!isOwn && isOpen && card && card !== 'Active' && <CardUnavailable status={card} />}
      <Panel>
        <DetailList
          rows={[
            { label: t('request.received'), value: isOwn ? formatBaht(paid) : undefined },
            {
              label: t(isOwn ? 'request.ownPart' : 'request.theirPart'),
              value: ownSatang > 0 ? formatBaht(ownSatang) : undefined,
            },
            { label: t('request.until'), value: formatDateTime(expiresAt, language) },
          ]}
        />
      </Panel>
      {isOwn && isOpen && shares.length > 1 && (
        <Button variant="plain" onClick={() => setCancelling({})}>
          {t('request.cancelRest')}
        </Button>
      )}
      {cancelling && (
        <CancelSheet
          requestId={requestId}
          {...cancelling}
          onClose={() => setCancelling(undefined)}
        />
      )}
    </>
  );
}

export function DetailsScreen(): ReactNode {
  const t = useT();
  const requestId = useSearchParams()[0].get('id')?.slice(0, 40) ?? '';
  const query = useCall(getRequest, { requestId }, { pollMs: POLL_MS });
  const { data, error } = query;
  if (data?.dishes) return <DishesScreen key={requestId} request={data} dishes={data.dishes} />;
  return (
    <Screen
      title={t('request.title')}
      back={data?.isOwn ? '/request' : '/home'}
      footer={data?.isOwn && hasOpenShare(data) && <ShareButton request={data} />}
    >
      {walletErrors.is(error, 'request_not_found') ? (
        <EmptyState drawing="lost" title={t('errors.request_not_found')}>
          <ButtonLink to="/home" replace>
            {t('confirm.done')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={query}>{(request) => <Details request={request} />}</Loaded>
      )}
    </Screen>
  );
}
