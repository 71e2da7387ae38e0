import { Box, chakra, Grid } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Link, useWhen } from '@krapao/staff/console';
import { listWaitingWork } from '@krapao/staff/contract';
import { Loaded, Panel, Section, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const Card = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: 3,
    px: 4,
    py: 2,
    bg: 'surface',
    rounded: 'panel',
    shadow: 'panel',
    _hover: { bg: 'primarySoft' },
  },
});

export function WaitingWork(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  return (
    <Section title={t('overview.waiting')}>
      <Loaded query={useCall(listWaitingWork, {})} skeleton={<Skeleton h={14} />}>
        {(queues) =>
          queues.length === 0 ? (
            <Panel role="status" color="muted">
              {t('overview.nothingWaits')}
            </Panel>
          ) : (
            <Grid gap={3} templateColumns="repeat(auto-fill, minmax(min(17.5rem, 100%), 1fr))">
              {queues.map(({ label, link, count, since }) => (
                <Card key={label.en} to={link}>
                  <Box textStyle="title" color="primary">
                    {count.toLocaleString('en')}
                  </Box>
                  <div>
                    <Box textStyle="strong">{label[language]}</Box>
                    {since && (
                      <Box textStyle="tiny" color="muted">
                        {t('overview.since', { time: when(since) })}
                      </Box>
                    )}
                  </div>
                </Card>
              ))}
            </Grid>
          )
        }
      </Loaded>
    </Section>
  );
}
