import { Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import {
  Columns,
  EmptyState,
  Loaded,
  Navigate,
  Screen,
  Section,
  showToast,
  Skeleton,
} from '@krapao/ui';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listOffers } from '../../contract/campaigns';
import { getStanding } from '../../contract/levels';
import { listRewards, type RewardView } from '../../contract/rewards';
import { LevelPanel } from '../level/level-panel';
import { useRedeemDraft } from '../store';
import { useT } from '../texts';
import { Earnings } from './earnings';
import { OfferCard } from './offer-card';
import { RewardCard } from './reward-card';

const LazyRedeemStep = lazyScreen<'RedeemStep', RewardView>(
  () => import('./redeem-step'),
  'RedeemStep',
);

function Redeemed({ code }: { code: string | null }): ReactNode {
  const t = useT();
  useEffect(() => {
    showToast('success', t(code ? 'rewards.gotCoupon' : 'rewards.gotCredit'));
    useRedeemDraft.setState({ result: null });
  }, [code, t]);
  return <Navigate to={code ? `/my_coupons?show=${code}` : '/rewards'} replace />;
}

export function RewardsScreen(): ReactNode {
  const t = useT();
  const standing = useCall(getStanding, {});
  const offers = useCall(listOffers, {});
  const rewards = useCall(listRewards, {});
  const [params, setParams] = useSearchParams();
  const { draft, unsettled, result } = useRedeemDraft();
  if (result) return <Redeemed {...result} />;
  if (draft && (unsettled || params.has('redeem'))) return <LazyRedeemStep {...draft} />;

  function choose(reward: RewardView): void {
    useRedeemDraft.save(reward);
    setParams({ redeem: '1' });
  }
  return (
    <Screen title={t('rewards.title')} back="/home">
      <Loaded query={standing} skeleton={<Skeleton h={48} />}>
        {(loaded) => <LevelPanel {...loaded} />}
      </Loaded>
      <Loaded query={offers}>
        {(loaded) => (
          <>
            <Earnings {...loaded} />
            {loaded.offers.length > 0 && (
              <Section title={t('offers.title')}>
                <Stack gap={3}>
                  {loaded.offers.map((offer) => (
                    <OfferCard key={offer.id} {...offer} />
                  ))}
                </Stack>
              </Section>
            )}
          </>
        )}
      </Loaded>
      <Section title={t('rewards.catalogue')}>
        <Loaded query={rewards}>
          {(items) =>
            items.length === 0 ? (
              <EmptyState drawing="gift" title={t('rewards.empty')} text={t('rewards.emptyText')} />
            ) : (
              <Columns count={2} gap={3}>
                {items.map((reward) => (
                  <RewardCard
                    key={reward.id}
                    reward={reward}
                    standing={standing.data}
                    onChoose={() => choose(reward)}
                  />
                ))}
              </Columns>
            )
          }
        </Loaded>
      </Section>
    </Screen>
  );
}
