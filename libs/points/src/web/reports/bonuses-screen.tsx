import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths, formatMonth } from '@krapao/thai';
import { ButtonLink, DetailList, EmptyState, Loaded, Panel, Screen, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { reportBonuses } from '../../contract/bonuses';
import { useT } from '../texts';
import { MonthChart, PeriodChips, Signed, Total, usePeriod } from './parts';

export function BonusesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const period = usePeriod();
  return (
    <Screen title={t('bonuses.title')} back="/report">
      <PeriodChips />
      <Loaded query={useCall(reportBonuses, { period })}>
        {({ total, onHold, months, plans }) =>
          total === 0 ? (
            <EmptyState drawing="coins" title={t('bonuses.empty')} text={t('bonuses.emptyText')}>
              <ButtonLink to="/products">{t('bonuses.shop')}</ButtonLink>
            </EmptyState>
          ) : (
            <>
              <Total label={t('bonuses.total')} amount={total}>
                {onHold > 0 && (
                  <Box textStyle="small" color="muted">
                    {t('bonuses.onHold', { amount: formatHundredths(onHold) })}
                  </Box>
                )}
                <MonthChart label={t('type.bonus')} months={months} />
              </Total>
              {plans.map(({ plan, name, amount, months: own }) => (
                <Section key={plan} title={name[language]} action={<Signed amount={amount} />}>
                  {amount > 0 && (
                    <Panel>
                      <DetailList
                        rows={own
                          .filter((one) => one.amount > 0)
                          .reverse()
                          .map((one) => ({
                            label: formatMonth(one.month, language),
                            value: formatHundredths(one.amount),
                          }))}
                      />
                    </Panel>
                  )}
                </Section>
              ))}
              <ButtonLink
                to={`/report_point?type=bonus&period=${period ?? ''}`}
                variant="secondary"
              >
                {t('bonuses.each')}
              </ButtonLink>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
