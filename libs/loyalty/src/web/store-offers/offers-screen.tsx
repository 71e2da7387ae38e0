import { Box, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, startOfBangkokDay } from '@krapao/thai';
import {
  Badge,
  Button,
  DetailList,
  EmptyState,
  Loaded,
  Navigate,
  Panel,
  Screen,
  showError,
  Spread,
} from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listStoreOffers, stopStoreOffer, type StoreOffer } from '../../contract/store-offers';
import { useT } from '../texts';

const OfferSheet = lazyPart(() => import('./offer-sheet'), 'OfferSheet');

function OfferPanel({ offer }: { offer: StoreOffer }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const stop = useAction(stopStoreOffer);
  const { id, card, running } = offer;
  return (
    <Panel>
      <Stack gap={3}>
        <Spread alignItems="start" columnGap={3}>
          <Box textStyle="strong" overflowWrap="anywhere">
            {offer.words[language]}
          </Box>
          <Badge tone={running ? 'success' : 'brand'}>
            {t(running ? 'storeOffers.running' : 'storeOffers.ended')}
          </Badge>
        </Spread>
        <DetailList
          rows={[
            {
              label: t('storeOffers.lastDay'),
              value: formatDate(startOfBangkokDay(offer.lastDay), language),
            },
            { label: t('storeOffers.customers'), value: String(offer.customers) },
            {
              label: t('storeOffers.sales', { sales: offer.sales }),
              value: formatBaht(offer.salesSatang),
            },
            {
              label: t(card ? 'storeOffers.fullCards' : 'storeOffers.uses'),
              value: `${offer.given} / ${offer.most}`,
            },
            { label: t('storeOffers.cost'), value: formatBaht(offer.costSatang) },
          ]}
        />
        {running && (
          <Button
            variant="plain"
            color="danger"
            disabled={stop.isPending}
            onClick={() => stop.mutateAsync({ id }).catch(showError)}
          >
            {t('storeOffers.stop')}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}

function Offers({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const [making, setMaking] = useState<'coupon' | 'card'>();
  const footer = (
    <>
      <Button onClick={() => setMaking('coupon')}>{t('storeOffers.new.coupon')}</Button>
      <Button variant="secondary" onClick={() => setMaking('card')}>
        {t('storeOffers.new.card')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('storeOffers.title')}
      back={`/report_mypos_detail?id=${storeId}&tab=store`}
      footer={footer}
    >
      <Loaded query={useCall(listStoreOffers, { storeId })}>
        {(offers) =>
          offers.length === 0 ? (
            <EmptyState
              drawing="coupon"
              title={t('storeOffers.none')}
              text={t('storeOffers.noneText')}
            />
          ) : (
            offers.map((offer) => <OfferPanel key={offer.id} offer={offer} />)
          )
        }
      </Loaded>
      {making && (
        <OfferSheet storeId={storeId} kind={making} onClose={() => setMaking(undefined)} />
      )}
    </Screen>
  );
}

/** An owner's own coupons and stamp card, and what each brought. */
export function OffersScreen(): ReactNode {
  const { data } = listStoreOffers.input.safeParse({ storeId: useSearchParams()[0].get('id') });
  return data ? <Offers {...data} /> : <Navigate to="/report_mypos" replace />;
}
