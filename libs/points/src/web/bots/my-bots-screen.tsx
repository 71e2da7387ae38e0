import { useCall } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { Button, ButtonLink, EmptyState, Loaded, Navigate, Notice, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listBots, type BotOffer } from '../../contract/bots';
import { usePoints } from '../balance/use-points';
import { useBotDraft } from '../store';
import { useT } from '../texts';
import { BotCard } from './bot-card';
import { BotControls } from './bot-controls';
import { BuyBot } from './buy-bot';

export function MyBotsScreen(): ReactNode {
  const t = useT();
  const query = useCall(listBots, {});
  const available = usePoints().data?.availableHundredths;
  const [params, setParams] = useSearchParams();
  const { draft, unsettled, result } = useBotDraft();
  if (draft && (unsettled || params.has('buy'))) return <BuyBot {...draft} />;
  if (params.has('buy')) return <Navigate to="/report_mybot" replace />;

  function buy(shown: BotOffer): void {
    useBotDraft.save(shown);
    setParams({ buy: '1' });
  }
  const offer = query.data?.offer;
  const price = t('points', { amount: formatHundredths(offer?.priceHundredths ?? 0) });
  const about = t('bots.about', {
    days: offer?.days ?? 0,
    rate: (offer?.rateBasisPoints ?? 0) / 100,
  });
  const isShort =
    offer !== undefined && available !== undefined && available < offer.priceHundredths;
  const footer = offer && (
    <>
      <Notice tone="warning">
        {isShort && t('errors.points_not_enough', { available: formatHundredths(available) })}
      </Notice>
      <Button disabled={isShort} onClick={() => buy(offer)}>
        {t('bots.buy', { price })}
      </Button>
    </>
  );

  return (
    <Screen title={t('bots.title')} back="/report" footer={footer}>
      <Loaded query={query}>
        {({ bots }) => {
          const running = bots.filter((bot) => bot.running);
          return (
            <>
              {running.length === 0 ? (
                <EmptyState drawing="bot" title={t('bots.empty')} text={about} />
              ) : (
                <Notice tone={result ? 'success' : 'brand'}>
                  {result ? t('bots.bought', result) : about}
                </Notice>
              )}
              {running.map((bot) => (
                <BotCard key={bot.code} bot={bot}>
                  <BotControls bot={bot} price={price} priceHundredths={offer?.priceHundredths} />
                </BotCard>
              ))}
              {bots.length > 0 && (
                <ButtonLink to="/report_allbot" variant="plain">
                  {t('allBots.title')}
                </ButtonLink>
              )}
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}
