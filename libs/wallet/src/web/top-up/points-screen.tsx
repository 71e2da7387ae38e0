import { pointsFor } from '@krapao/payments/contract';
import { useSources } from '@krapao/payments/web';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { ButtonLink, DetailList, EmptyState, Loaded, Panel, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { TOP_UP_SELLER } from '../../contract';
import { WithCard } from '../card/with-card';
import { useT } from '../texts';
import { TopUpForm } from './top-up-form';

function WithPoints(): ReactNode {
  const t = useT();
  return (
    <Loaded query={useSources(TOP_UP_SELLER)}>
      {({ options }) => {
        const rate = options.find(({ source }) => source === 'points')?.satangPerPoint;
        if (!rate) {
          return (
            <EmptyState drawing="coins" title={t('topUp.noPoints')}>
              <ButtonLink to="/deposit">{t('topUp.otherWays')}</ButtonLink>
            </EmptyState>
          );
        }
        return (
          <TopUpForm only="points">
            {(totalSatang) => (
              <Panel>
                <DetailList
                  rows={[
                    {
                      label: t('topUp.rate'),
                      value: t('topUp.rateIs', { baht: formatBaht(rate) }),
                    },
                    {
                      label: t('topUp.pointsUsed'),
                      value: formatHundredths(pointsFor(totalSatang, rate)),
                    },
                  ]}
                />
              </Panel>
            )}
          </TopUpForm>
        );
      }}
    </Loaded>
  );
}

export function PointsTopUpScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('topUp.withPoints')} back="/deposit">
      <WithCard also={['Frozen']}>{() => <WithPoints />}</WithCard>
    </Screen>
  );
}
