import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { type NavItem, useMenu } from '@krapao/frame';
import { useTextOf } from '@krapao/i18n';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { ButtonLink, Columns, ListRow, Loaded, Panel, Screen, Section, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { totalEntries } from '../../contract/entries';
import { OldPoints } from '../balance/old-points';
import { PromoRow } from '../balance/promo-row';
import { usePoints } from '../balance/use-points';
import { useT } from '../texts';
import { InAndOut, Total } from './parts';

function ReportLink({ to, icon, label }: NavItem): ReactNode {
  return <ListRow to={to} icon={icon} title={useTextOf(label)} />;
}

export function HubScreen(): ReactNode {
  const t = useT();
  const links = useMenu('reportLinks');
  const points = usePoints();
  return (
    <Screen title={t('hub.title')} back="/home">
      <Loaded query={points} skeleton={<Skeleton h="172px" />}>
        {({ availableHundredths: available, ledgerHundredths: whole, satangPerPoint }) => (
          <Total label={t('balance.available')} amount={available}>
            <Box textStyle="small" color="muted">
              {t('balance.worth', {
                amount: formatBaht(Math.floor((available * satangPerPoint) / 100)),
              })}
              {whole > available &&
                ` · ${t('balance.onHold', { amount: formatHundredths(whole - available) })}`}
            </Box>
            <Columns count={2} gap={2} mt={3}>
              <ButtonLink to="/point_transfer" px={2}>
                {t('transfer.title')}
              </ButtonLink>
              <ButtonLink to="/deposit_with_point" variant="secondary" px={2}>
                {t('hub.toCard')}
              </ButtonLink>
            </Columns>
          </Total>
        )}
      </Loaded>
      {points.data && (
        <Panel py={0}>
          <PromoRow {...points.data} />
        </Panel>
      )}
      <Section title={t('period.month')}>
        <InAndOut query={useCall(totalEntries, { period: 'month' })} />
      </Section>
      <OldPoints />
      <Section title={t('hub.reports')}>
        <Panel py={0}>
          {links.map((link) => (
            <ReportLink key={link.to} {...link} />
          ))}
        </Panel>
      </Section>
    </Screen>
  );
}
