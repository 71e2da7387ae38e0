import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Sorted } from '@krapao/member/web';
import { ButtonLink, EmptyState, Loaded, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listBots } from '../../contract/bots';
import { MonthChart, PeriodChips, Total, usePeriod } from '../reports/parts';
import { useT } from '../texts';
import { BotCard } from './bot-card';

export function AllBotsScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('allBots.title')} back="/report">
      <PeriodChips />
      <Loaded query={useCall(listBots, { period: usePeriod() })}>
        {({ bots, months }) =>
          bots.length === 0 ? (
            <EmptyState drawing="bot" title={t('bots.empty')}>
              <ButtonLink to="/report_mybot">{t('type.buy_bot')}</ButtonLink>
            </EmptyState>
          ) : (
            <>
              <Total
                label={t('allBots.total')}
                amount={bots.reduce((sum, { bonus }) => sum + bonus, 0)}
              >
                <Box textStyle="small" color="muted">
                  {t('allBots.counts', {
                    bots: bots.length,
                    orders: bots.reduce((sum, bot) => sum + bot.popularity, 0),
                  })}
                </Box>
                <MonthChart label={t('bots.earned')} months={months} />
              </Total>
              <Sorted items={bots}>
                {(sorted) => sorted.map((bot) => <BotCard key={bot.code} bot={bot} />)}
              </Sorted>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
