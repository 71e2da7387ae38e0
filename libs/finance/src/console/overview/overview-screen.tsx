import { Box, Grid } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Page } from '@krapao/staff/console';
import { Loaded, Section } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { FigureView } from '../../contract';
import { FIGURE_GROUPS, getDashboard } from '../../contract/dashboard';
import { useT } from '../texts';
import { daysAgo, type Preset, useRange } from '../use-range';
import { FigureGroup } from './figure-group';
import { FigureRows } from './figure-rows';
import { spanText } from './figure-text';
import { WaitingWork } from './waiting-work';

export function OverviewScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const last = (days: 1 | 7 | 30): Preset => ({
    label: t(`range.days${days}`),
    from: daysAgo(days),
    to: daysAgo(1),
  });
  const [range, controls] = useRange([last(1), last(7), last(30)], last(30));
  const query = useCall(getDashboard, range);
  const [opened, setOpened] = useState<FigureView>();

  return (
    <Page title={t('overview.title')}>
      <WaitingWork />
      <Section title={t('overview.numbers')} action={controls}>
        <Loaded query={query}>
          {({ previous, bars, figures }) => (
            <>
              <Box px={1} pb={2} textStyle="small" color="muted">
                {t('overview.against', {
                  days: spanText(range, language),
                  before: spanText(previous, language),
                })}
              </Box>
              <Grid gap={4} templateColumns="repeat(auto-fill, minmax(min(27rem, 100%), 1fr))">
                {FIGURE_GROUPS.map((group) => (
                  <FigureGroup
                    key={group}
                    group={group}
                    bars={bars}
                    figures={figures.filter((one) => one.group === group)}
                    onOpen={setOpened}
                  />
                ))}
              </Grid>
            </>
          )}
        </Loaded>
      </Section>
      {opened && <FigureRows figure={opened} range={range} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
