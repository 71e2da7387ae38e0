import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import {
  DayGroups,
  DetailList,
  EmptyState,
  ListRow,
  Loaded,
  LoadMore,
  Panel,
  Screen,
  Section,
  Skeleton,
} from '@krapao/ui';
import { ArrowDownLeft, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { listPromoEntries } from '../../contract/balance';
import { Signed, Total } from '../reports/parts';
import { useT } from '../texts';
import { lastDayOf } from './promo-row';
import { usePoints } from './use-points';

export function PromoScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const entries = usePagedCall(listPromoEntries, {});
  return (
    <Screen title={t('promo.title')} back="/report">
      <Loaded query={usePoints()} skeleton={<Skeleton h={32} />}>
        {({ promoHundredths, promoExpiring }) => (
          <>
            <Total label={t('balance.available')} amount={promoHundredths}>
              <Box textStyle="small" color="muted">
                {t('promo.rule')}
              </Box>
            </Total>
            {promoExpiring.length > 0 && (
              <Section title={t('promo.expiry')}>
                <Panel>
                  <DetailList
                    rows={promoExpiring.slice(0, 6).map(({ hundredths, expiresAt }) => ({
                      label: t('promo.until', { day: lastDayOf(expiresAt, language) }),
                      value: formatHundredths(hundredths),
                    }))}
                  />
                </Panel>
              </Section>
            )}
          </>
        )}
      </Loaded>
      <Loaded query={entries}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState drawing="gift" title={t('promo.empty')} text={t('promo.emptyHint')} />
          ) : (
            <DayGroups items={items}>
              {({ id, amountHundredths: amount, reason, otherParty }) => (
                <ListRow
                  key={id}
                  icon={amount > 0 ? ArrowDownLeft : ArrowUpRight}
                  tone={amount > 0 ? 'success' : 'brand'}
                  title={reason[language]}
                  subtitle={otherParty?.[language]}
                  end={<Signed amount={amount} />}
                />
              )}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={entries} />
    </Screen>
  );
}
